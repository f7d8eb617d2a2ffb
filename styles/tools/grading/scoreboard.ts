import { css } from 'lit';

/** A tournament's standings. The template sets `--rows` and `--columns`, and each row's `--share`. */
export const scoreboardStyles = css`
  .scoreboard {
    display: flex;
    flex-direction: column;
    gap: 6px;
    background: var(--paper);
  }

  .scoreboard h3,
  .scoreboard progress {
    flex: auto;
    margin: 0;
  }

  .scoreboard:fullscreen {
    overflow: auto;
    padding: 1vh 2vw;
  }

  .scoreboard ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2em 1em;
  }

  .scoreboard li button {
    gap: 0.5em;
    width: 100%;
    height: 100%;
    padding: 0 0.6em;
    border-radius: 0.35em;
    font-variant-numeric: tabular-nums;
    text-align: left;
    white-space: nowrap;
  }

  .scoreboard ol button {
    --bar: color-mix(in srgb, var(--accent) 24%, var(--paper));
    background: linear-gradient(to right, var(--bar) var(--share), var(--wash) 0);
  }

  .scoreboard ol .built-in {
    --bar: var(--line);
    font-style: italic;
    font-weight: 400;
  }

  .scoreboard ol .rank-1 {
    --bar: color-mix(in srgb, #ffc933 38%, var(--paper));
  }

  @media (hover: hover) {
    .scoreboard ol button:hover {
      border-color: var(--accent);
    }
  }

  .rank {
    flex: none;
    width: 1.3em;
    text-align: right;
  }

  .scoreboard .name {
    flex: 1;
  }

  .scoreboard ol small {
    flex: none;
    min-width: 5.2em;
    color: inherit;
    font-size: 0.7em;
    font-weight: 400;
    text-align: right;
  }

  @container (width >= 40em) {
    .scoreboard {
      min-height: 96svh;
    }

    .scoreboard h3 {
      font-size: max(1.07em, 4svh);
    }

    .scoreboard ol {
      flex: 1;
      grid-auto-flow: column;
      grid-template: repeat(var(--rows), 1fr) / repeat(var(--columns), minmax(0, 1fr));
      font-size: max(0.87em, min(46svh / var(--rows), 4.4cqw / var(--columns)));
    }

    .scoreboard ol button {
      min-height: 24px;
    }
  }
`;
