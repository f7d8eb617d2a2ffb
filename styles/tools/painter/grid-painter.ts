import { css } from 'lit';

/** The painter. It lies over the styles of the game's element. */
export const painterStyles = css`
  .frame {
    --width: none;
    --ruler: 1.5em;
    border: 0;
    border-radius: 0;
    background: none;
  }

  .brushes {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(4.3em, min(16%, 5.4em)), 1fr));
    gap: 0.2em;
    margin: 0.3em 0;
  }

  .brushes button {
    flex-direction: column;
    justify-content: start;
    gap: 0.15em;
    padding: 0.3em 0 0.2em;
    background: none;
  }

  .brushes [aria-pressed='true'] {
    background: var(--wash);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  .brushes b {
    font-size: 0.8em;
    font-weight: 500;
    line-height: 1.1;
  }

  .brushes b::first-letter {
    text-transform: uppercase;
  }

  .swatch,
  .brushes .icon {
    position: relative;
    overflow: hidden;
    border-radius: 4px;
    width: 2em;
    height: 2em;
  }

  /* The piece's character, by which messages and the grid's text name it. */
  .swatch kbd {
    position: absolute;
    right: 0;
    bottom: 0;
    padding: 0 0.15em;
    border-top-left-radius: 3px;
    background: var(--paper);
    font: 0.75em/1.15 monospace;
  }

  /* The dialogs have a class of this name too. */
  .swatch .field {
    min-height: 0;
  }

  /* A mouse has scroll bars and a wheel. */
  @media not all and (any-pointer: coarse) {
    .for-touch {
      display: none;
    }
  }

  .scroller {
    max-height: 78vh;
    overflow: auto;
  }

  /* A cell is never too small to hit: a large grid scrolls instead. */
  .sheet {
    --side: clamp(24px, min((100cqw - 2.6em) / var(--columns), (76vh - 2em) / var(--rows)), 46px);
    display: grid;
    grid-template:
      '. across' var(--ruler)
      'down canvas' calc(var(--side) * var(--rows))
      / var(--ruler) calc(var(--side) * var(--columns));
    width: max-content;
    margin: 0 auto;
  }

  .ruler {
    position: sticky;
    z-index: 2;
    display: grid;
    place-items: center;
    background: var(--paper);
    color: var(--soft);
    font-size: 0.75em;
  }

  .across {
    top: 0;
    grid-area: across;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 1fr);
  }

  .down {
    left: 0;
    grid-area: down;
    grid-auto-rows: minmax(0, 1fr);
  }

  .canvas {
    position: relative;
    grid-area: canvas;
    overflow: clip;
    background: var(--grout);
    cursor: crosshair;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }

  .canvas.scrolls {
    cursor: grab;
    touch-action: auto;
  }

  .diagram [part='cell'] {
    position: relative;
    border-radius: 0;
    box-shadow: inset 0 0 0 0.5px #8884;
    cursor: inherit;
    touch-action: auto;
    scroll-margin: 4em 2em 0;
  }

  [role='gridcell']:focus-visible {
    box-shadow: inset 0 0 0 4px var(--paper);
  }
`;
