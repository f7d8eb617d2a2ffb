import { css } from 'lit';

/** The cells that lie over a board and take its input. */
export const cellGridStyles = css`
  [role='grid'] {
    position: absolute;
    inset: 0;
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
  }

  [role='row'] {
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 1fr);
  }

  [role='gridcell']:focus-visible {
    z-index: 1;
    outline-offset: -2px;
  }
`;
