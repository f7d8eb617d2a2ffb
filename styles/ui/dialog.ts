import { css } from 'lit';

export const dialogStyles = css`
  .backdrop {
    position: absolute;
    inset: 0;
    z-index: 2;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 10px;
    border-radius: inherit;
    background: #0b102055;
  }

  .dialog {
    display: flex;
    flex-direction: column;
    width: 26.67em;
    max-width: 100%;
    max-height: 100%;
    padding: 6px 0 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    outline: 0;
    background: var(--paper);
    box-shadow: 0 12px 36px #0005;
    animation: arrive 0.16s ease-out;
  }

  .dialog.wide {
    width: 58em;
  }

  .dialog.steady {
    width: 34em;
    height: 44em;
  }

  @keyframes arrive {
    from {
      translate: 0 8px;
    }
  }

  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-inline: 16px 6px;
    font-size: 1.27em;
    overflow-wrap: anywhere;
  }

  #body {
    overflow: auto;
    padding: 4px 16px;
    outline-offset: -3px;
  }

  #body p,
  #body ul {
    margin: 0 0 8px;
  }

  #body ul {
    padding-inline-start: 20px;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    padding: 8px 16px 4px;
  }

  .buttons button {
    flex: auto;
    padding-inline: 8px;
  }

  .buttons .primary:nth-last-child(n + 3) {
    width: 100%;
  }

  .list {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(9.6em, 100%), 1fr));
    gap: 4px;
    margin-inline: -8px;
  }

  .pupils {
    margin: 0;
  }

  .list button {
    justify-content: start;
    gap: 6px;
    padding: 2px 4px 2px 7px;
    font-size: 0.93em;
    line-height: 1.15;
    text-align: start;
  }

  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  .field {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    min-height: var(--target, 42px);
  }

  .field small {
    white-space: nowrap;
  }

  select,
  .dialog input:not([type]) {
    flex: none;
    width: 52%;
    height: 2.25em;
    min-height: var(--target);
    padding: 0 8px;
    border: 1px solid var(--soft);
    border-radius: 8px;
    background: var(--paper);
    /* Phones zoom in on smaller text. */
    font-size: 1.07em;
  }

  [type='checkbox'] {
    flex: none;
    width: 24px;
    height: 24px;
  }

  /* Under a large font there is no room for a label and its field side by side. */
  @container (width < 17em) {
    .field {
      flex-wrap: wrap;
      gap: 0 8px;
      margin-bottom: 8px;
    }

    select,
    .dialog input:not([type]) {
      width: 100%;
    }

    table {
      overflow-wrap: anywhere;
    }
  }

  .copy {
    width: 100%;
    padding: 4px 8px;
    border: 1px solid var(--soft);
    border-radius: 8px;
    background: var(--paper);
    color: inherit;
    font: inherit;
    font-size: 1.07em;
    word-break: break-all;
    resize: none;
  }

  summary {
    min-height: var(--target);
    padding: 8px 0;
    color: var(--accent);
    cursor: pointer;
  }

  table {
    width: 100%;
    margin-bottom: 8px;
    border-collapse: collapse;
    color: inherit;
    font: inherit;
  }

  th,
  td {
    padding: 4px;
    border-bottom: 1px solid var(--line);
    text-align: start;
  }

  kbd {
    padding: 0 5px;
    border: 1px solid;
    border-radius: 4px;
    font: inherit;
    font-size: 0.87em;
  }
`;
