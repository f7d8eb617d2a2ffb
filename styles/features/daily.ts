import { css } from 'lit';

/** The day's medal, and the text of its result. */
export const dailyStyles = css`
  #body .medal {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    margin: 0 0 2px;
    font-size: 1.2em;
    font-weight: 700;
  }

  .medal svg {
    height: 34px;
    forced-color-adjust: none;
  }

  .lines {
    width: 100%;
    padding: 8px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--wash);
    color: inherit;
    font: inherit;
    resize: none;
  }
`;
