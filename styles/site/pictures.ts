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
`;
