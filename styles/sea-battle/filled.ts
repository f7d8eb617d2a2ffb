import { css } from 'lit';

/**
 * The book when it has the whole window. Where one page is the larger, `--field` is the side of its
 * field, which stands where the thumb is: low, or at the right.
 */
export const filledBook = css`
  .filled .poster {
    --under-poster: 29em;
  }

  @container view (height < 36em) {
    .filled .page.poster {
      display: none;
    }
  }

  .filled .book {
    --widest: max(24em, (var(--room) - 9em) * 2.15);
    --roll: calc(min(100cqw, var(--widest)) * 0.016);
    --nib: max(1.6px, 0.24vmin);
  }

  .filled .book.solo {
    --widest: max(12em, (var(--room) - 7em) * 1.02);
    --roll: calc(min(100cqw, var(--widest)) * 0.03);
  }

  @media (orientation: portrait) {
    .filled .book,
    .filled .book.solo {
      --least-strip: max(6.6em, 22cqh);
      --field: min(85cqw, max(9em, (var(--room) - 8.8em - var(--least-strip)) / 1.1));
      --strip: clamp(4em, var(--room) - 8.8em - var(--field) * 1.1, 58cqw);
      --roll: calc(var(--field) * 0.034);
      --widest: 100cqw;
      grid-template: minmax(var(--strip), auto) auto / 100%;
    }

    .filled .book.placing {
      --least-strip: max(11em, 22cqh);
      --strip: 11em;
    }

    .filled .book.solo {
      --least-strip: 0px;
      --strip: 0px;
    }

    .filled :is(.book:not(.placing) .target, .placing .own) {
      grid-area: 2 / 1;
      padding-inline: calc(50% - var(--field) * 0.55) calc(50% - var(--field) * 0.525);
    }

    .filled :is(.book:not(.placing) .own, .placing .target, .book .note) {
      grid-area: 1 / 1;
      border-top: 0;
      border-bottom: 1px solid var(--edge);
      box-shadow: inset 0 -14px 14px -14px #0004;
    }

    .filled .book:not(.placing) .own {
      grid-template-columns: calc(var(--strip) - 22px) minmax(0, 1fr);
    }

    .filled .placing .target {
      display: none;
    }

    /* A review has room only for the field that it speaks of. */
    @media (height < 800px) {
      .filled.with-track .book {
        --least-strip: -1.5em;
        --strip: 0px;
      }

      .filled.with-track .own,
      .filled.with-track [part='status'] span {
        display: none;
      }

      .filled.with-track [part='status'] {
        grid-template: auto / 100%;
      }
    }
  }

  /* On a phone held sideways it has the whole height, and the status and the other page stand beside it. */
  @media (height < 500px) and (orientation: landscape) {
    .filled .game-view {
      display: grid;
      grid-template: 1fr auto / minmax(13em, 24em) max-content;
      justify-content: center;
      gap: 0 8px;
    }

    .filled [part='status'] {
      grid-template: 1fr 1fr / 100%;
      min-height: 5em;
      line-height: 1.2;
    }

    .filled [part='status'] b {
      align-self: end;
    }

    .filled [part='status'] span {
      align-self: start;
    }

    .filled .book,
    .filled .book.solo {
      --field: min((var(--room) - 7px) / 1.075, 90cqw - 18.6em);
      --roll: 10px;
      display: contents;
    }

    .filled :is(.book:not(.placing) .target, .placing .own),
    .filled :is(.book:not(.placing) .own, .placing .target, .book .note) {
      border: 1px solid var(--edge);
      border-radius: inherit;
      background: var(--sea);
      box-shadow: none;
    }

    .filled :is(.book:not(.placing) .target, .placing .own) {
      grid-area: 1 / 2 / 3;
      grid-template: 'field caption' auto 'field roll' 1fr / auto 6.4em;
      padding: 0 4px 5px 0;
    }

    .filled :is(.book:not(.placing) .target, .placing .own) .field-box {
      width: var(--field);
      margin: calc(var(--field) * 0.075) 0 0 calc(var(--field) * 0.085);
    }

    .filled :is(.book:not(.placing) .target, .placing .own) .caption {
      flex-direction: column;
      margin: 1.4em 0 0.5em;
    }

    .filled .book .caption {
      font-size: 0.85em;
      line-height: 1.2;
    }

    .filled .caption > * {
      max-width: 100%;
    }

    .filled .caption span {
      text-align: start;
    }

    .filled :is(.book:not(.placing) .own, .placing .target, .book .note) {
      grid-area: 2 / 1;
    }

    .filled .book:not(.placing) .own {
      grid-template-columns: min(58%, var(--room) - 7em) minmax(0, 1fr);
    }

    .filled .note:not(.hand-over) {
      grid-template-columns: 1fr 1fr;
    }

    .filled .placing .target {
      display: none;
    }

    @container (width < 48em) {
      .filled .note .icon {
        display: none;
      }
    }

    /* A review has taken one side, and speaks in place of the status. */
    .filled.with-track .game-view {
      grid-template-columns: 0 auto;
      gap: 0;
    }

    .filled.with-track :is([part='status'], .own) {
      display: none;
    }

    .filled.with-track .book {
      --field: min((var(--room) - 7px) / 1.075, 90cqw - 6.2em);
    }
  }
`;
