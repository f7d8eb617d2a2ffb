import { css } from 'lit';

/** Out of sight, with room for the widest game. */
export const HOLDER_STYLE =
  'position:fixed;top:0;left:0;width:900px;height:0;overflow:hidden;opacity:0';

/** Laid over a game's own styles, these leave only what belongs in a picture of its position. */
export const stillStyles = css`
  [part~='toolbar'],
  .replay,
  .comments,
  .verdict,
  .unseen,
  .outcome,
  .over {
    display: none !important;
  }

  /* The same for every author, whatever their browser's settings. */
  .frame {
    font-size: 16px;
    forced-color-adjust: none;
  }

  .frame .picture {
    content-visibility: visible;
  }

  /* As wide as the one field of a solo game. */
  .frame.one-page {
    max-width: 498px;
  }

  /* In the place of the tanks' canvas, with the settings of its pen. */
  .still-field {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    font-weight: 900;
    paint-order: stroke;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
`;
