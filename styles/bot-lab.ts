import { css } from 'lit';

export const labStyles = css`
  .frame {
    --width: 1180px;
    --mono: 13px/1.55 ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace;
    --corner: calc(var(--radius) * 0.7);
  }

  .with-starter::slotted(pre:first-of-type) {
    display: none !important;
  }

  .lab,
  .desk,
  .results {
    display: flex;
    flex-direction: column;
    gap: 8px;
    min-width: 0;
  }

  .lab {
    padding: 8px;
  }

  [part~='toolbar'] {
    margin: 0;
  }

  .controls {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }

  .controls button {
    gap: 4px;
    padding-inline: 8px;
  }

  select {
    width: 100%;
    min-width: 0;
    min-height: 40px;
    padding: 0 8px;
    border: 1px solid var(--line);
    border-radius: var(--corner);
    background: var(--paper);
  }

  [part~='status'] {
    min-height: 42px;
    padding: 0 6px;
    align-content: center;
  }

  [part~='status'] .problem {
    margin: 0 -6px;
  }

  .problem samp,
  .problem small {
    display: block;
  }

  samp {
    font: var(--mono);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  /* Laid out from its end, so that it stays at the last line unless it is scrolled away. */
  [part~='console'] {
    display: flex;
    flex-direction: column-reverse;
    height: 96px;
    overflow: auto;
    padding: 6px 10px;
    border-radius: var(--corner);
    background: var(--wash);
  }

  [part~='console'] > div {
    margin-bottom: auto;
  }

  .printed {
    display: flex;
    gap: 10px;
  }

  .printed small {
    flex: none;
    min-width: 40px;
    font: var(--mono);
  }

  [part~='chart'] {
    padding: 8px 12px;
    border: 1px solid var(--line);
    border-radius: var(--corner);
  }

  table {
    width: 100%;
    border-spacing: 0;
    color: inherit;
    font: inherit;
  }

  caption,
  th {
    font-weight: 400;
    text-align: left;
  }

  caption {
    padding-bottom: 4px;
  }

  th,
  .figure {
    padding: 3px 0;
    white-space: nowrap;
  }

  .figure {
    min-width: 100px;
    text-align: right;
    font-variant-numeric: tabular-nums;
  }

  .yours > * {
    font-weight: 700;
  }

  .bar {
    width: 100%;
    padding: 0 0 0 10px;
  }

  .bar > * {
    display: block;
    width: 100%;
    height: 18px;
    accent-color: var(--accent);
  }

  .bar svg {
    border-radius: 4px;
    background: var(--wash);
  }

  .bar rect {
    fill: color-mix(in srgb, var(--ink) 30%, var(--paper));
  }

  .yours rect {
    fill: color-mix(in srgb, var(--accent) 58%, var(--paper));
  }

  .bar line {
    stroke: var(--ink);
    stroke-width: 1.5;
  }

  @container (width >= 480px) {
    .controls {
      grid-template-columns: repeat(4, 1fr);
    }
  }

  @container (width >= 860px) {
    .lab {
      display: grid;
      grid-template-columns: minmax(0, 5fr) minmax(0, 4fr);
      column-gap: 12px;
    }

    /* Room for the two fields side by side. */
    .lab.sea-battle {
      grid-template-columns: minmax(0, 6fr) minmax(0, 7fr);
    }

    [part~='toolbar'] {
      grid-column: 1 / -1;
    }

    [part~='chart'] {
      order: 1;
    }

    [part~='console'] {
      flex: 1 0 96px;
      height: 0;
    }

    /* However tall the game is, the buttons stay on a laptop's screen with the code. */
    .desk .editor {
      flex: 4 0 360px;
      max-height: 480px;
    }
  }

  @media (forced-colors: active) {
    .bar rect {
      fill: Highlight;
    }

    .bar line {
      stroke: CanvasText;
    }
  }
`;
