import { css } from 'lit';

/** The start screen's choice of how many play. */
export const modeStyles = css`
  .start-menu .touch-help {
    color: inherit;
    text-align: center;
  }

  .people button {
    min-height: var(--target, 32px);
    padding: 2px 12px;
    font-size: 0.9em;
  }
`;
