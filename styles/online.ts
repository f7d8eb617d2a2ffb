import { css } from 'lit';

/** Adopted by an element when the online bundle is on the page. */
export const onlineStyles = css`
  .online {
    display: flex;
    align-items: center;
    height: 42px;
    margin-bottom: 8px;
    padding-left: 12px;
    border-radius: calc(var(--radius) * 0.7);
    background: var(--wash);
    font-size: 14px;
    line-height: 1.15;
  }

  .online span {
    flex: 1;
    min-width: 0;
    padding-right: 6px;
  }

  .online button:not(.tool) {
    min-height: 32px;
    padding-inline: 10px;
    background: var(--accent);
    color: var(--on-accent);
  }

  /* A disc, a ring or a square, so that the colour is not the only sign. */
  .online::before,
  .online-note::before {
    content: '';
    flex: none;
    margin-right: 9px;
    border: 5px solid light-dark(#1b873f, #5fd98a);
    border-radius: 50%;
  }

  .online.pending::before,
  .online-note.pending::before {
    padding: 3px;
    border: 2px solid var(--accent);
  }

  .online.bad::before,
  .online-note.bad::before {
    border-color: var(--danger);
    border-radius: 1px;
  }

  .online.bad,
  .online-note.bad {
    color: var(--danger);
    font-weight: 600;
  }

  .online-note {
    display: flex;
    align-items: center;
    padding-top: 8px;
    font-size: 14px;
  }

  .online-modes {
    display: grid;
    gap: 6px;
  }

  #body .online-field {
    width: 100%;
    margin-top: 4px;
    color: var(--soft);
  }

  #body .online-code {
    height: auto;
    padding: 4px 0;
    color: var(--ink);
    font-size: min(28px, 8cqw);
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    text-align: center;
    -webkit-user-select: text;
    user-select: text;
  }

  @media print {
    .online {
      display: none;
    }
  }
`;
