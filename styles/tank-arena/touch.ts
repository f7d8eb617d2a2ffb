import { css } from 'lit';

/** The touch pad, and the room that it needs. */
export const tankTouchStyles = css`
  .touch-help {
    display: none;
  }

  .pad {
    display: none;
    align-items: center;
    justify-content: space-between;
    padding: 10px 12px 2px;
    opacity: 0.75;
    pointer-events: none;
  }

  /* At the window's edges, however narrow the field. */
  .filled .pad {
    margin-inline: calc(50% - 50cqw);
  }

  .playing .pad {
    opacity: 1;
    touch-action: none;
  }

  .pad div {
    display: grid;
    place-content: center;
    width: 128px;
    aspect-ratio: 1;
    border: 2px solid var(--soft);
    border-radius: 50%;
    background: var(--wash);
    font-weight: 700;
    pointer-events: auto;
  }

  .pad .icon {
    width: 116px;
    height: 116px;
    stroke-width: 1;
  }

  .pad .trigger {
    width: max(92px, 3.8em);
    background: #ffd23e;
    color: #000;
  }

  .pad [data-held]:not([data-held='']) {
    scale: 0.95;
    border-color: var(--accent);
  }

  @media screen and (any-pointer: coarse) {
    .pad {
      display: flex;
    }

    .frame:not(.filled.with-controls) .game {
      --beside-board: calc(2.9em + 140px);
    }

    .touch-help {
      display: block;
    }
  }

  /* A phone on its side has no room below the field, so the controls flank it. */
  @media (any-pointer: coarse) and (height < 500px) and (orientation: landscape) {
    .frame {
      --width: 100%;
    }

    /* Here even an iframe's height is a screen's. */
    .screen {
      --room: calc(100svh - var(--bars));
    }

    .frame .game {
      max-width: none;
    }

    .game [part~='board'] {
      width: min(100% - 270px, var(--room) * var(--shape));
      margin: auto;
      border-radius: 10px;
    }

    /* A review needs no pad, and has taken one side. */
    .with-track .game [part~='board'] {
      width: min(100% - 118px, var(--room) * var(--shape));
      margin-left: 118px;
    }

    .with-track .game [part~='status'] {
      width: 112px;
    }

    .game [part~='status'] {
      position: absolute;
      width: 128px;
      padding: 4px 0;
      border-radius: 10px;
    }

    .outcome {
      position: static;
      font-size: 1.2em;
      white-space: normal;
      translate: none;
    }

    .game [part~='status'] span {
      flex-basis: 40%;
    }

    .game [part~='status'] b {
      display: block;
    }

    .game.at-start [part~='board'] {
      display: none;
    }

    .at-start .title {
      align-content: center;
      min-height: var(--room);
      padding-top: 6px;
      font-size: max(0.8em, 3.9svh);
    }

    .at-start .title .start-menu {
      width: min(44em, 100%);
    }

    .at-start .title .mode {
      flex-basis: 8em;
    }

    .pad {
      position: absolute;
      inset: auto 0 0;
      padding: 0;
    }
  }
`;
