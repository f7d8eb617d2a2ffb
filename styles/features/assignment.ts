import { css } from 'lit';

/** The task's line above the game, and the grade in an ending. */
export const assignmentStyles = css`
  .task span {
    font-variant-numeric: tabular-nums;
  }

  #body .grade {
    margin: 0 0 4px;
    font-size: 1.13em;
    font-weight: 700;
  }
`;
