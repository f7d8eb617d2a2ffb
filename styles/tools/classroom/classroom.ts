import { css } from 'lit';

/** The teacher's page: the exercise, the files and the table of grades. */
export const classroomStyles = css`
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 20px;
  }

  @container (width >= 47.5em) {
    .columns {
      grid-template-columns: 22.67em minmax(0, 1fr);
    }
  }

  h3 {
    margin: 0 0 6px;
  }

  section {
    margin-top: 20px;
    border-top: 1px solid var(--line);
  }

  section h3 {
    flex: auto;
    margin: 0;
  }

  progress {
    flex: 1 1 6em;
  }

  .field.goal,
  .field.more {
    flex-wrap: wrap;
    margin-top: 8px;
  }

  .field.goal input,
  .field.more input {
    width: 100%;
  }

  .problem {
    margin-inline: 0;
  }

  .failed {
    color: var(--danger);
  }

  .copied {
    color: var(--caution);
  }

  .bots {
    display: flex;
    flex-direction: column;
  }

  .drop {
    flex: auto;
    padding: 4px 14px;
    border: 2px dashed var(--line);
    border-radius: var(--radius);
  }

  .actions {
    align-items: stretch;
    margin-bottom: 0;
  }

  .actions button {
    flex: 1 1 9em;
    min-height: 3em;
  }

  ul,
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    max-height: 20em;
    overflow-y: auto;
    margin-bottom: 10px;
  }

  .chips li {
    display: flex;
    align-items: center;
    max-width: 100%;
    padding-left: 10px;
    border-radius: 8px;
    background: var(--wash);
  }

  .chips .tool {
    width: 28px;
    min-height: 28px;
  }

  .chips .icon {
    width: 14px;
  }

  .grades tr > * {
    padding: 6px 10px;
    vertical-align: baseline;
  }

  .grades [scope='row'],
  .grades .remarks {
    overflow-wrap: anywhere;
  }

  .grades [scope='row'] {
    font-weight: 400;
  }

  .grades .remarks {
    width: 48%;
    font-size: 0.93em;
  }

  .figure {
    text-align: right;
    font-variant-numeric: tabular-nums;
  }

  td.figure {
    white-space: nowrap;
  }

  .passed .grade {
    color: var(--accent);
    font-weight: 700;
  }

  /* A phone has no room for a fourth column, so the remarks go under their row. */
  @container (width < 36em) {
    .grades tr {
      display: grid;
      grid-template-columns: minmax(0, 1fr) 7em 4.5em;
      border-bottom: 1px solid var(--line);
    }

    .grades tr > * {
      padding-inline: 4px;
      border: 0;
    }

    .grades .remarks {
      grid-column: 1 / -1;
      width: auto;
      padding-top: 0;
    }

    .grades .remarks:empty,
    .grades [scope='col']:last-child {
      display: none;
    }
  }
`;
