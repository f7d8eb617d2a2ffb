import { css } from 'lit';

/** The start and pause screens that lie over a game. */
export const coverStyles = css`
  .cover {
    z-index: 1;
    display: grid;
    grid-template-columns: 100%;
    align-content: center;
    justify-items: center;
    gap: 12px;
    margin: -2px;
    padding: 8px 12px;
    background: color-mix(in srgb, var(--paper) 72%, transparent);
    -webkit-backdrop-filter: blur(3px);
    backdrop-filter: blur(3px);
  }

  .cover > b {
    font-size: min(2.13em, 14cqw);
    text-align: center;
  }

  .cover.start {
    background: var(--paper);
  }

  .poster {
    width: min(22em, 100%);
  }

  .filled .cover {
    align-self: stretch;
  }

  /* It has the height that the title and the buttons leave: a game with many sets --under-poster. */
  .filled .poster {
    width: clamp(8em, (var(--room) - var(--under-poster, 20em)) * 1.5, min(32em, 94%));
  }

  .filled .cover.start {
    gap: clamp(6px, 8vh - 40px, 1.2em);
    padding-block: 0;
  }

  /* The buttons are low, where the thumbs are. */
  @media (orientation: portrait) {
    .filled .cover.start {
      grid-template-rows: 1fr;
      align-items: center;
      padding-bottom: max(0px, 16vh - 96px);
    }
  }

  @media (height < 500px) {
    .fitted .cover .poster {
      display: none;
    }

    .fitted .cover .mode {
      flex-basis: 8em;
    }
  }
`;
