import { css } from 'lit';

/** The picture in the arcade: a shot, stopped as it lands. */
export const cardStyles = css`
  .scene.page {
    display: block;
    background: var(--sea);
    --nib: 2.2px;
    --tilt: 4deg;
  }

  .impact * {
    opacity: 1;
    animation: none;
  }

  .impact circle {
    opacity: 0.35;
    stroke-width: 0.8;
    stroke-dasharray: 1 4;
  }

  .impact .flash {
    scale: 0.8;
  }
`;
