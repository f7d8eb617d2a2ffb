import { css } from 'lit';

/** The text of the day's result. */
export const dailyStyles = css`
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
