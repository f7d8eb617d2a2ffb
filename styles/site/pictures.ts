import { css } from 'lit';

/** The pictures on the arcade's cards. They lie over the styles of the game that they show. */
export const pictureStyles = css`
  .frame {
    position: absolute;
    inset: 0;
  }

  /* Wider than the card, so that its corners stay out of sight when it is tilted. */
  .frame .scene {
    position: absolute;
    top: 50%;
    left: 50%;
    box-sizing: border-box;
    width: 124%;
    aspect-ratio: 1;
    padding: 0;
    translate: -50% -50%;
    rotate: var(--tilt, -4deg);
    forced-color-adjust: none;
  }

  .plain {
    background: radial-gradient(#fff5 18%, #0000 20%) 0 0 / 9% 9% var(--accent);
  }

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
