import { css } from 'lit';

/** The picture in the arcade: tiles with no board round them. */
export const cardStyles = css`
  .tiles {
    display: grid;
    grid-template: repeat(11, 1fr) / repeat(11, 1fr);
    background: var(--grout);
  }

  .tiles [part='cell'] {
    position: relative;
  }

  .ball {
    z-index: 1;
  }

  .selected .ball {
    translate: 0 -14%;
    scale: 1.12;
  }
`;
