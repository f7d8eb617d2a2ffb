import { css } from 'lit';

/** For Grade, on top of the site's tool styles. */
export const gradingStyles = css`
  .steps {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22em, 100%), 1fr));
    gap: 12px;
  }

  .step {
    min-width: 0;
    padding: 0 12px 4px;
    border: 2px dashed var(--line);
    border-radius: var(--radius);
  }

  ::placeholder {
    color: var(--soft);
    white-space: pre-wrap;
  }

  textarea::placeholder {
    font:
      1.15em/1.3 system-ui,
      sans-serif;
  }

  .problem,
  .notice {
    margin: 8px 0;
  }

  .problem button {
    border-color: var(--accent);
    color: var(--accent);
  }

  .offer,
  .own-grades,
  .question,
  .question .field {
    display: block;
  }

  .own-grades .field {
    width: fit-content;
  }

  .question select {
    width: 100%;
    margin-top: 4px;
  }

  .offer p,
  .title {
    margin: 4px 0;
    overflow-wrap: anywhere;
  }

  ul,
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .terms,
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    max-height: 12em;
    overflow-y: auto;
    margin-bottom: 8px;
  }

  .terms li,
  .chips li {
    display: flex;
    align-items: center;
    max-width: 100%;
    min-height: 28px;
    padding: 0 10px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--wash);
    overflow-wrap: anywhere;
  }

  .chips .tool {
    width: 28px;
    min-height: 28px;
    margin-right: -10px;
  }

  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .grades > progress {
    display: block;
    width: 100%;
  }

  [aria-busy='false'] > progress {
    visibility: hidden;
  }

  .summary {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 2em;
  }

  .summary p {
    margin: 0;
    font-size: 1.2em;
    font-weight: 700;
  }

  figure {
    margin: 0;
    text-align: center;
  }

  .histogram {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 2px;
  }

  .histogram div {
    min-width: 2.4em;
  }

  .histogram i {
    display: block;
    min-height: 1px;
    border-radius: 4px 4px 0 0;
    background: var(--accent);
  }

  tr > * {
    padding: 2px 0.6em;
    font-variant-numeric: tabular-nums;
  }

  tr[data-standing] {
    cursor: pointer;
  }

  @media (hover: hover) {
    tr[data-standing]:hover {
      background: var(--wash);
    }
  }

  th button {
    gap: 0;
    padding: 0;
    border: 0;
    background: none;
    text-align: start;
  }

  [scope='row'] button {
    color: var(--accent);
    overflow-wrap: anywhere;
  }

  .score,
  .grade {
    text-align: right;
    white-space: nowrap;
  }

  td.grade {
    font-weight: 700;
  }

  .remarks {
    width: 46%;
    overflow-wrap: anywhere;
  }

  .remarks em {
    color: var(--caution);
  }

  .failed,
  [data-standing='differ'] .outcome,
  [data-standing='failed'] .outcome {
    color: var(--danger);
  }

  [data-standing='missing'] td,
  [data-standing='waiting'] td {
    color: var(--soft);
  }

  /* A phone has room for the name and the figures, so the words go under them. */
  @container (width < 40em) {
    tr {
      display: grid;
      grid-template-columns: minmax(0, 1fr) 4em 6.4em;
      align-items: center;
      border-bottom: 1px solid var(--line);
    }

    tr > * {
      padding: 0 2px;
      border: 0;
    }

    td.outcome,
    td.remarks {
      grid-column: 1 / -1;
      order: 1;
      width: auto;
      font-size: 0.93em;
    }

    th.outcome,
    th.remarks {
      display: none;
    }
  }

  dialog {
    width: min(var(--dialog-width), 100vw - 16px);
    max-width: none;
    max-height: calc(100svh - 16px);
    padding: 4px 10px 10px;
    overflow-wrap: anywhere;
    --dialog-width: 46em;
  }

  /* As wide as lets the game's whole height be seen. */
  dialog:is(.lines-board, .tank-arena) {
    --dialog-width: max(20em, 100svh - 22em);
  }

  dialog.sea-battle {
    --dialog-width: max(24em, 133svh - 28em);
  }

  dialog .heading {
    padding: 0;
  }

  dialog p {
    margin: 0.3em 0;
    white-space: pre-line;
  }

  dialog .row span {
    width: 100%;
  }

  .code {
    max-height: 50svh;
    overflow: auto;
    margin-bottom: 8px;
    padding: 6px 6px 6px 4em;
    border-radius: 8px;
    background: var(--wash);
    font:
      0.87em/1.5 ui-monospace,
      monospace;
    list-style: decimal;
  }

  .code li {
    white-space: pre-wrap;
  }

  .faulty {
    background: color-mix(in srgb, var(--danger) 18%, transparent);
  }

  .games {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(22em, 100%), 1fr));
    gap: 4px;
    margin-top: 6px;
  }

  .games button {
    width: 100%;
  }

  .games .name {
    flex: 1;
    text-align: start;
  }

  .games [aria-current='true'] {
    border-color: var(--accent);
  }

  .seats {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-around;
    gap: 0 1.5em;
  }

  .seats span {
    white-space: normal;
  }

  .seats i {
    display: inline-block;
    width: 1em;
    height: 1em;
    border: 1px solid var(--soft);
    border-radius: 0.25em;
    vertical-align: -0.15em;
    forced-color-adjust: none;
  }
`;
