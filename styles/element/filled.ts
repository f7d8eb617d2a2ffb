import { css } from 'lit';

/**
 * A game that has the whole window: on a page of its own, or in full screen. The bars take the
 * height that they need, and the view gets the rest as `--room`, and as the container `view`.
 */
export const filledStyles = css`
  .frame.filled {
    display: flex;
    flex-direction: column;
    max-width: none;
    height: 100dvh;
    overflow: hidden;
    border: 0;
    border-radius: 0;
  }

  .filled > * {
    font-size: max(0.9375em, 2vmin);
  }

  /* Under a large font it scrolls, and a dialog still covers all that is in sight. */
  .filled .content {
    display: flex;
    flex-direction: column;
    flex: 1;
    /* The tallest phones have the height to keep a game off the very edge. */
    padding: 4px 8px max(4px, 25vh - 46vw);
    overflow: auto;
  }

  .filled [part~='toolbar'] {
    order: -1;
  }

  .filled .content > :not(.screen, [part~='toolbar']) {
    width: min(40em, 100%);
    margin-inline: auto;
  }

  .frame.filled .screen {
    --room: 100cqh;
    flex: 1;
    align-items: center;
    container: view / size;
    min-height: 14em;
  }

  /* Under a large font the words round a board wrap, and must not push it over a replay's bar. */
  @container (width < 17em) {
    .frame.filled.with-controls .screen {
      min-height: 19em;
    }
  }

  /* They come in mid-game, so they lie over it and move nothing. */
  .filled .notices {
    position: absolute;
    inset: 44px 0 auto;
  }

  /* A wide toolbar has room for them, clear of the board. */
  @media (width >= 40em) {
    .filled .notices {
      top: -4px;
      max-width: calc(100% - 24em);
    }
  }

  .filled .ending {
    max-width: 32em;
  }

  /* Low, where the thumbs are. */
  @media (orientation: portrait) {
    .frame.filled .screen {
      align-items: end;
    }
  }
`;
