import { css } from 'lit';
import { themed } from '../themed.js';

const colors = themed({
  '--tile': ['#f0eadd', '#323c54', '--recess-tile'],
  '--mortar': ['#a08c68', '#000'],
  '--lit-edge': ['#fffd', '#ffffff1c'],
  '--shaded-edge': ['#0002', '#0005'],
});

export const linesBoardStyles = css`
  ${colors}

  .frame,
  slot {
    --width: 520px;
  }

  .frame {
    --grout: color-mix(in srgb, var(--tile), var(--mortar) 42%);
  }

  /* Room for the dialogs, however flat the board. */
  .content {
    min-height: min(340px, var(--room) + var(--bars) - 4px);
  }

  .filled .content {
    min-height: 0;
  }

  .above,
  .figures,
  .next,
  .balls {
    display: flex;
    align-items: center;
  }

  /* They narrow with a board that has shrunk to fit the screen. */
  .above,
  .figures {
    max-width: max(20em, var(--room) - 6.6em);
    padding: 0 6px;
  }

  .above {
    gap: 8px;
    min-height: 2.67em;
    margin: 0 auto 2px;
  }

  [part='status'] {
    flex: 1;
    margin: 0;
    color: var(--soft);
    font-size: clamp(0.8em, 3.6cqw, 1em);
    text-wrap: balance;
    line-height: 1.15;
  }

  [part='status'].refused {
    color: var(--danger);
  }

  .above > :not(p) {
    max-width: 44%;
    gap: 4px;
    white-space: nowrap;
  }

  /* Under a large font the status needs the whole width. */
  @container (width < 17em) {
    .above {
      flex-wrap: wrap;
    }

    [part='status'] {
      flex-basis: 100%;
      min-height: 3.45em;
    }

    .above > :not(p) {
      max-width: 100%;
    }
  }

  .balls {
    min-width: 0;
    justify-content: center;
  }

  .balls span {
    position: relative;
    width: 28px;
    aspect-ratio: 1;
  }

  #body .balls {
    margin: 0 0 8px;
  }

  .figures {
    flex-wrap: wrap;
    gap: 0 5cqw;
    margin: 6px auto 0;
    font-variant-numeric: tabular-nums;
    line-height: 1.15;
    text-align: end;
    white-space: nowrap;
  }

  .figures b {
    display: block;
    font-size: 1.13em;
  }

  .figures > :first-child {
    flex: 1;
    text-align: start;
  }

  .figures > :first-child b {
    font-size: 1.87em;
  }

  [part='board'] {
    /* A tall board narrows, so that it fits a screen. */
    max-width: calc(
      clamp(200px, var(--room) - 6.6em, max(100%, 480px)) * var(--columns) / var(--rows)
    );
    margin: 0 auto;
    padding: 4px;
    overflow-x: clip;
    border-radius: 10px;
    background: var(--grout);
    box-shadow: inset 0 1px 3px #0004;
    forced-color-adjust: none;
  }

  .layers {
    position: relative;
    container-type: inline-size;
    aspect-ratio: var(--columns) / var(--rows);
    --cell: calc(100cqw / var(--columns));
  }

  .poster {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 2px;
    padding: 4px;
    border-radius: 10px;
    background: var(--grout);
    forced-color-adjust: none;
  }

  .tiles {
    display: grid;
    grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr));
  }

  .small-board {
    background: var(--tile);
  }

  .small-board circle {
    fill: var(--color);
  }

  .cleared .ball,
  .cleared.shapes {
    opacity: 0.4;
  }

  .tile {
    position: relative;
    aspect-ratio: 1;
  }

  .tile,
  [part='cell'] {
    display: grid;
    place-items: center;
    margin: 2.5%;
    border-radius: 14%;
    background: linear-gradient(150deg, #fff1, #0000000a) var(--tile);
    box-shadow:
      inset 1px 1px 1px var(--lit-edge),
      inset -1px -2px 2px var(--shaded-edge);
    font-size: calc(var(--cell) * 0.44);
    line-height: 1;
  }

  [part='cell']:focus-visible {
    z-index: auto;
  }

  .lively [part='cell'] {
    cursor: pointer;
  }

  [part='cell'].cut-off {
    background: color-mix(in srgb, var(--grout), #000 14%);
    box-shadow: inset 0 1px 3px #0003;
    cursor: not-allowed;
  }

  [aria-selected='true'],
  .reached {
    background-color: color-mix(in srgb, var(--tile), var(--accent) 22%);
  }

  [aria-selected='true'] {
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  .frontier {
    background-color: var(--accent);
    color: var(--on-accent);
  }

  /* Out of the way of the cell's number. */
  .teaching .small {
    transform: translate(28%, -28%) scale(0.7);
  }

  .hinted {
    border: 2px dashed var(--accent);
  }

  .art,
  .trails {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }

  .trails {
    fill: none;
    stroke: var(--accent);
    stroke-width: 0.16;
    stroke-dasharray: 0 0.333;
    stroke-linecap: round;
  }

  /* On a phone held sideways the board takes the whole height, and the rest stands beside it. */
  @media (height < 500px) and (orientation: landscape) {
    .frame.fitted {
      --width: 720px;
    }

    @container (width >= 30em) {
      .fitted .game-view {
        display: grid;
        grid-template: 'board above' 1fr 'board figures' auto / minmax(0, 3fr) minmax(0, 2fr);
        gap: 0 8px;
      }

      .fitted.with-track .game-view {
        grid-template-columns: minmax(0, 5fr) minmax(0, 2fr);
      }

      .fitted [part='board'] {
        grid-area: board;
        width: 100%;
        max-width: calc(max(200px, var(--room)) * var(--columns) / var(--rows));
      }

      .fitted .above {
        flex-direction: column;
        align-items: start;
        margin: 4px 0;
      }

      .fitted .above > * {
        flex: none;
        max-width: 100%;
        font-size: 1em;
      }

      .fitted .figures {
        gap: 4px 1em;
        margin-inline: 0;
      }
    }
  }

  /* Upright, the board is the lowest thing, and the figures are clear of the hand. */
  @media (orientation: portrait) {
    .filled .game-view {
      display: flex;
      flex-direction: column;
    }

    .filled .game-view > * {
      width: 100%;
    }

    .filled .figures {
      order: -1;
      margin-block: 0 6px;
    }
  }

  /* A tall phone gives its spare height to the score. */
  @container view (height > 38em) and (aspect-ratio < 0.6) {
    .filled .figures {
      justify-content: center;
      gap: 0.8em 10cqw;
      margin-bottom: calc((100cqh - 100cqw - 15em) / 2);
      text-align: center;
    }

    .filled .figures > :first-child {
      flex-basis: 100%;
      text-align: center;
    }

    .filled .figures > :first-child b {
      font-size: 4em;
    }
  }
`;
