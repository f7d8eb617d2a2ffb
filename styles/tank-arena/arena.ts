import { css } from 'lit';

/** The field is dark in both themes, like a screen in a cabinet. */
export const tankArenaStyles = css`
  .frame,
  slot {
    --width: 658px;
  }

  .frame:where(.preset-campaign, .preset-run, .preset-duel),
  :is(.preset-campaign, .preset-run, .preset-duel) + slot {
    --width: 538px;
  }

  /* Its review has one line. */
  .frame.with-track.with-comments,
  .with-track .screen {
    --bars: 206px;
  }

  .game {
    --shape: 1;
    --beside-board: 2.9em;
    position: relative;
    max-width: max(280px, (var(--room) - var(--beside-board)) * var(--shape));
    margin: 0 auto;
    border-radius: 10px;
  }

  .filled .game {
    max-width: calc((var(--room) - var(--beside-board)) * var(--shape));
  }

  [part~='status'],
  [part~='board'] {
    overflow: hidden;
    background: #10141f;
    color: #fff;
    forced-color-adjust: none;
  }

  [part~='status'] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.3em;
    min-height: 3.33em;
    border-radius: 10px 10px 0 0;
    box-shadow: 0 1px #10141f;
    font-size: 0.8em;
    line-height: 1.15;
    text-align: center;
    white-space: nowrap;
  }

  [part~='status'] span {
    flex: 1 1 0;
  }

  [part~='status'] b {
    color: #ffd23e;
    font-size: 1.42em;
    font-variant-numeric: tabular-nums;
  }

  .outcome {
    position: absolute;
    z-index: 1;
    top: 40%;
    left: 50%;
    padding: 0.3em 0.8em;
    border-radius: 10px;
    background: #10141fd0;
    color: #ffd23e;
    font-size: 2em;
    translate: -50%;
  }

  @container (width < 30em) {
    [part~='status'] b {
      display: block;
    }
  }

  [part~='board'] {
    position: relative;
    container-type: inline-size;
    aspect-ratio: 1;
    border-radius: 0 0 10px 10px;
  }

  .game:is(.arena, .waves) {
    --shape: 1.33;
  }

  :is(.arena, .waves) [part~='board'] {
    aspect-ratio: 4 / 3;
  }

  /* An ending with no winner has the class "over" too. */
  canvas,
  :where(.game) .over {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  .picture .field {
    background: #232937;
    font-weight: 900;
    paint-order: stroke;
    stroke-linecap: round;
    stroke-linejoin: round;
    text-anchor: middle;
  }

  @media print {
    .picture .field {
      border: 1px solid #232937;
      background: #fff;
    }
  }
`;
