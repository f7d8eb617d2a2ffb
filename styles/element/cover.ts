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

  @media (height < 500px) {
    .fitted .cover .poster {
      display: none;
    }

    .fitted .cover .mode {
      flex-basis: 8em;
    }
  }
`;
