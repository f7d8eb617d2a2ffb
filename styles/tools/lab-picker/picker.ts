import { css } from 'lit';

export const pickerStyles = css`
  .apart {
    justify-content: space-between;
  }

  .apart .row {
    gap: 6px;
    margin: 0;
  }
`;
