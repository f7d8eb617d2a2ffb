import { css } from 'lit';

/** For Check results, on top of the site's tool styles. */
export const checkerStyles = css`
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24em, 100%), 1fr));
    gap: 0 1.5em;
  }

  .halves > * {
    min-width: 0;
  }

  .halves h3 {
    margin-top: 0.4em;
  }

  ::placeholder {
    color: var(--soft);
    white-space: pre-wrap;
  }

  .problem,
  .notice {
    margin: 0 0 0.5em;
  }

  .encodings {
    display: block;
  }

  .encodings p {
    margin: 0 0 0.4em;
  }

  .encodings select {
    width: 100%;
  }

  .check {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }

  #goal {
    width: 6em;
    min-height: 2.5em;
    padding: 0 0.5em;
    border: 1px solid var(--soft);
    border-radius: 8px;
    background: var(--paper);
    font-size: 1.07em;
  }

  #goal + small {
    flex: 1 1 12em;
  }

  progress {
    width: 100%;
  }

  .summary {
    align-items: center;
  }

  .summary p {
    margin: 0.5em 0;
    font-size: 1.33em;
    font-weight: 700;
  }

  .summary p span {
    display: inline-block;
    white-space: pre-wrap;
  }

  figure {
    margin: 0.75em 0;
    text-align: center;
  }

  .histogram {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 2px;
    font-variant-numeric: tabular-nums;
  }

  .histogram div {
    flex: 0 1 5em;
    min-width: 0;
  }

  .histogram i {
    display: block;
    min-height: 1px;
    border-radius: 4px 4px 0 0;
    background: var(--accent);
  }

  .scroller {
    overflow-x: auto;
  }

  /* Collapsed borders would stay behind when the added columns stick. */
  table {
    margin-top: 0.5em;
    border-collapse: separate;
    border-spacing: 0;
  }

  td,
  th {
    height: 2.75em;
    padding: 0 0.5em;
  }

  th button {
    gap: 0.3em;
    padding: 0;
    border: 0;
    background: none;
    white-space: nowrap;
  }

  td .tool {
    min-height: 2.4em;
    color: var(--accent);
  }

  .cell {
    display: flex;
    align-items: center;
    gap: 0.25em;
  }

  .clipped {
    max-width: 13em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .number {
    width: 2.5em;
    color: var(--soft);
  }

  .ours {
    font-variant-numeric: tabular-nums;
  }

  td.grade {
    font-weight: 700;
  }

  .remarks {
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  [data-standing='differ'] .ours,
  [data-standing='unreadable'] .ours {
    color: var(--danger);
  }

  [data-standing='copy'] .ours {
    color: var(--caution);
  }

  [data-standing='missing'] .ours,
  [data-standing='checked'] .remarks {
    color: var(--soft);
  }

  /* The added columns stay in view while the sheet scrolls under them. */
  @container (width >= 56em) {
    .ours {
      position: sticky;
      right: var(--after);
      width: var(--own);
      min-width: var(--own);
      max-width: var(--own);
      background: var(--wash);
    }

    .outcome {
      --own: 13em;
      --after: 33.25em;
      border-left: 1px solid var(--line);
      white-space: nowrap;
    }

    .outcome .cell {
      justify-content: space-between;
    }

    .score {
      --own: 4.75em;
      --after: 28.5em;
      text-align: right;
    }

    .grade {
      --own: 7.5em;
      --after: 21em;
      text-align: right;
    }

    .remarks {
      --own: 21em;
      --after: 0;
      padding-left: 1.25em;
    }
  }

  /* With no room for columns a row wraps: the sheet's own cells, the result, then the remarks. */
  @container (width < 56em) {
    table,
    tbody {
      display: block;
    }

    tr {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      column-gap: 0.9em;
      padding: 0.4em 0.25em;
      border-bottom: 1px solid var(--line);
    }

    /* A line break before the added cells. */
    tr::before {
      content: '';
      order: 1;
      width: 100%;
    }

    td,
    th {
      height: auto;
      padding: 0;
      border: 0;
    }

    /* The headings no longer stand over their cells, and only sort. */
    tr:first-child {
      column-gap: 0.3em;
      row-gap: 0.15em;
      font-size: 0.87em;
    }

    th button {
      padding: 0 0.6em;
      background: var(--wash);
    }

    .number {
      width: auto;
    }

    .ours {
      order: 2;
    }

    td.outcome {
      flex: 1;
    }

    td.remarks {
      width: 100%;
    }

    [data-label] {
      line-height: 1.2;
      text-align: right;
    }

    [data-label]::before {
      content: attr(data-label);
      display: block;
      color: var(--soft);
      font-size: 0.87em;
      font-weight: 400;
    }
  }

  dialog {
    width: 32em;
    max-width: calc(100vw - 1em);
    padding: 0.5em;
  }

  dialog .heading {
    margin-bottom: 0.3em;
  }
`;
