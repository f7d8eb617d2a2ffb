import { css } from 'lit';

/** The brushes and the maze are items of the stage maker's grid, which also gives `--maze`, its width. */
export const mazePainterStyles = css`
  :host,
  .frame {
    display: contents;
  }

  .brushes {
    display: flex;
    flex-wrap: wrap;
    grid-area: brushes;
    gap: 2px;
    margin: 0;
    direction: var(--direction);
  }

  .brushes button {
    flex: 1 0 18%;
    min-height: 44px;
    white-space: nowrap;
  }

  /* Empty ground is as dark as a dark page. */
  .swatch {
    outline: 1px solid var(--line);
  }

  .brushes [aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  .ruler,
  .swatch kbd {
    display: none;
  }

  .scroller {
    grid-area: maze;
    justify-self: center;
    max-height: none;
    overflow: visible;
  }

  .sheet {
    display: block;
    width: var(--maze);
  }

  .canvas {
    aspect-ratio: var(--columns) / var(--rows);
    border-radius: 6px;
  }

  /* Firefox draws no line of half a pixel, and with no rulers these are all there is to aim by. */
  .diagram [part='cell']:not(:focus-visible) {
    box-shadow: inset -1px -1px #8883;
  }

  @media (width >= 56em) and (height >= 500px) {
    .brushes {
      gap: 6px;
      font-size: 1.1em;
    }

    .brushes button {
      flex-basis: 30%;
    }

    .swatch {
      width: 2.6em;
      height: 2.6em;
    }
  }
`;
