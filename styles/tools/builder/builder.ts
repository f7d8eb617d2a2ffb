import { css } from 'lit';
import { themed } from '../../themed.js';

const colors = themed({ '--good': ['#17703a', '#7fe0a2'] });

/** The embed builder, on top of the site's tools and the games' own controls. */
export const builderStyles = css`
  ${colors}

  [hidden] {
    display: none;
  }

  .frame > h3 {
    margin-top: 0;
    font-size: 1em;
  }

  .purposes {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
  }

  .purposes button {
    flex: 1 1 30%;
    min-width: 0;
    flex-direction: column;
    justify-content: start;
    gap: 0.1em;
    padding: 0.6em 0.2em;
    line-height: 1.2;
  }

  .purposes b {
    font-size: min(1em, 3.7cqw);
  }

  .purposes small {
    font-size: 0.8em;
    font-weight: 400;
  }

  .purposes .icon {
    width: 1.9em;
    height: 1.9em;
    stroke-width: 1.6;
  }

  .purposes [aria-pressed='true'],
  .places [aria-pressed='true'],
  .tabs [aria-pressed='true'] {
    background: color-mix(in srgb, var(--accent) 10%, var(--paper));
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  .panes {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0 2em;
    margin-top: 0.4em;
  }

  @container (width >= 47.5em) {
    .purposes button {
      flex-basis: 0;
    }

    .panes {
      grid-template: 'form preview' auto 'result preview' 1fr / minmax(0, 10fr) minmax(0, 11fr);
    }

    .panes.wide {
      grid-template-areas: 'form form' 'result preview';
    }

    .form {
      grid-area: form;
    }

    .result {
      grid-area: result;
    }

    .preview-pane {
      position: sticky;
      top: 0;
      grid-area: preview;
      align-self: start;
      /* The room that a game leaves for the heading when it fits itself to the screen. */
      --page-chrome: 4.5em;
    }

    .preview-pane.commented {
      --page-chrome: 16em;
    }

    .wide .form > .field,
    .wide .form > details,
    .wide .sides {
      max-width: 33em;
    }
  }

  /* Undo stays in reach, however far down the painting is. */
  .tools {
    position: sticky;
    top: 0;
    z-index: 3;
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
    padding: 0.4em 0;
    background: var(--paper);
  }

  .form :focus {
    scroll-margin-top: 4em;
  }

  .tools button:not(.tool) {
    padding-inline: 0.6em;
    background: none;
    color: var(--accent);
    font-weight: 400;
  }

  .tools :nth-child(2) {
    margin-right: auto;
  }

  .tabs {
    display: flex;
    gap: 0.4em;
    margin: 0.3em 0 0.5em;
  }

  .tabs button {
    flex: auto;
    padding-inline: 0.4em;
  }

  .field input:not([type]),
  .field textarea,
  textarea {
    padding: 0.3em 0.5em;
    border: 1px solid var(--soft);
    border-radius: 8px;
    background: var(--paper);
    color: inherit;
    font: inherit;
    /* Phones zoom in on smaller text. */
    font-size: 1.07em;
  }

  .field input:not([type]) {
    flex: none;
    width: 52%;
    height: 2.25em;
  }

  .field.long {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.15em;
    margin: 0.5em 0;
  }

  .field.long input,
  .field.long textarea {
    width: 100%;
    height: auto;
    min-height: 2.25em;
  }

  textarea.code,
  .field .code,
  .field .starter {
    font:
      0.87em/1.5 ui-monospace,
      monospace;
  }

  #snippet {
    margin-top: 0.3em;
    background: var(--wash);
  }

  .field [aria-invalid='true'] {
    box-shadow: 0 0 0 2px var(--danger);
  }

  .sides {
    display: flex;
    gap: 1.5em;
  }

  .sides .field {
    flex: 1;
  }

  .problem,
  .notice,
  .verdict {
    margin: 0.4em 0;
  }

  .problem ul {
    margin: 0.3em 0;
    padding-left: 1.3em;
  }

  .verdict {
    padding: 0.4em 0.7em;
    border-left: 4px solid;
    border-radius: 4px;
    background: var(--wash);
    color: var(--soft);
  }

  .verdict.solved {
    color: var(--good);
    font-weight: 600;
  }

  .verdict.impossible {
    color: var(--danger);
    font-weight: 600;
  }

  .scores {
    display: grid;
    grid-template-columns: repeat(3, auto);
    gap: 0.2em 0.4em;
    margin-bottom: 0.5em;
  }

  .scores small {
    grid-column: 1 / -1;
  }

  .scores button {
    padding-inline: 0.3em;
    font-variant-numeric: tabular-nums;
  }

  .preview {
    padding: 0.5em;
    border: 1px dashed var(--line);
    border-radius: var(--radius);
    overflow-wrap: anywhere;
  }

  .preview > h2,
  .preview > p {
    margin: 0 0.3em 0.5em;
  }

  .places {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    margin-bottom: 0.6em;
  }

  .places button {
    flex: 1 0 8.5em;
    padding-inline: 0.5em;
  }

  .steps {
    margin: 0.8em 0;
    padding-inline-start: 1.5em;
  }

  .steps li {
    margin-bottom: 0.7em;
  }

  .steps li::marker {
    color: var(--accent);
    font-weight: 700;
  }

  .steps a {
    color: var(--accent);
  }
`;
