import { css } from 'lit';

export const labStyles = css`
  .frame,
  slot {
    --width: 1180px;
  }

  .frame {
    --mono: 0.87em/1.55 ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace;
    --corner: calc(var(--radius) * 0.7);
  }

  .with-starter ::slotted(pre:first-of-type) {
    display: none !important;
  }

  .lab,
  .coding,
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

  .frame:focus-visible {
    outline: 0;
  }

  [part~='toolbar'] .pupil {
    margin: 0;
  }

  .hand-in {
    gap: 4px;
    margin-left: 6px;
    padding-inline: 10px;
  }

  .task {
    flex: 1 0 100%;
    order: 1;
    margin: 8px 0 0;
    padding: 6px 10px;
    border-radius: var(--corner);
    background: color-mix(in srgb, var(--accent) 12%, var(--paper));
    font-weight: 700;
  }

  .coding .notice {
    flex-wrap: wrap;
    gap: 4px 8px;
    margin: 0;
  }

  .notice button {
    border-color: var(--accent);
    color: var(--accent);
  }

  /* The lab may be taller than the screen, and the buttons that open a dialog are at its top. */
  .backdrop {
    align-items: flex-start;
    padding-top: 56px;
  }

  .dialog {
    width: 36em;
    max-height: min(100%, 34em);
  }

  .earlier {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 4px 8px;
    margin-bottom: 12px;
  }

  .earlier samp {
    grid-column: 1 / -1;
    max-height: 12em;
    overflow: auto;
    padding: 6px 10px;
    border: 1px solid var(--line);
    border-radius: var(--corner);
    white-space: pre;
  }

  /* Each control is at least as wide as its words, so that no score in the list is cut short. */
  .controls {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  .controls > * {
    flex: 1 0 40%;
  }

  .controls button {
    gap: 4px;
    padding-inline: 8px;
  }

  select {
    width: auto;
    min-width: min-content;
    height: auto;
    min-height: 40px;
    padding: 0 8px;
    border: 1px solid var(--line);
    border-radius: var(--corner);
    background: var(--paper);
    font-size: 1em;
  }

  [part~='status'] {
    display: grid;
    min-height: 2.8em;
    padding: 0 6px;
    align-content: center;
  }

  [part~='status'] .problem {
    margin: 0 -6px;
  }

  .progress {
    display: grid;
    gap: 2px;
  }

  .progress progress {
    width: 100%;
    height: 8px;
    accent-color: var(--accent);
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
    height: 6.4em;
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
    min-width: 3em;
    font: var(--mono);
  }

  @container (width >= 30em) {
    .controls > * {
      flex-basis: auto;
    }
  }

  @container (width >= 46em) {
    /* In a gradebook's frame it keeps to the room that there is, and the results scroll. */
    .lab {
      --game-room: calc(var(--task-room) - 68px);
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 5fr) minmax(0, 4fr);
      column-gap: 12px;
      max-height: max(26em, var(--task-room) - 2px);
    }

    .results {
      overflow-y: auto;
    }

    [part~='game'] {
      --task-room: var(--game-room);
    }

    /* Room for the two fields side by side. */
    .lab.two-fields {
      grid-template-columns: minmax(0, 6fr) minmax(0, 7fr);
    }

    [part~='toolbar'] {
      grid-column: 1 / -1;
    }

    [part~='toolbar'] .task {
      flex: 99 1 0;
      order: 0;
      margin: 0 6px 0 14px;
    }

    [part~='status'] {
      flex: none;
    }

    /* A laptop's screen has room beside the editor for the game or the chart, but not both. */
    .game-first [part~='chart'] {
      order: 1;
    }

    [part~='console'] {
      flex: 1 9 6.4em;
      height: 0;
      min-height: 2.4em;
    }

    /* However tall the results grow, the buttons stay put, on a laptop's screen with the code. */
    .coding .editor {
      height: clamp(24em, 100svh - 26em, 32em);
      min-height: 8em;
    }
  }
`;
