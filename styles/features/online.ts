import { css } from 'lit';
import { themed } from '../themed.js';

const colors = themed({
  '--connected': ['#1b873f', '#5fd98a'],
});

/** Adopted by an element when the online bundle is on the page. */
export const onlineStyles = css`
  ${colors}

  .online {
    display: flex;
    align-items: center;
    min-height: 3em;
    margin-bottom: 8px;
    padding-inline-start: 12px;
    border-radius: calc(var(--radius) * 0.7);
    background: var(--wash);
    font-size: 0.93em;
    line-height: 1.15;
  }

  .online p,
  #body .online p {
    flex: 1;
    min-width: 0;
    margin: 0;
    padding: 2px 2px 2px 0;
  }

  .online small {
    display: block;
    color: var(--soft);
    font-weight: 400;
  }

  .online button:not(.tool) {
    flex: none;
    min-height: var(--target, 32px);
    margin-inline-end: 6px;
    padding-inline: 8px;
  }

  .online button.main {
    background: var(--accent);
    color: var(--on-accent);
  }

  /* A disc, a ring or a square, so that the colour is not the only sign. */
  .online::before,
  .online-note::before {
    content: '';
    flex: none;
    margin-inline-end: 9px;
    border: 5px solid var(--connected);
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
    font-size: 0.93em;
  }

  .online-invitation {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 4px 12px;
  }

  .online-invitation p {
    flex: 1 1 8em;
    font-size: 0.93em;
  }

  /* Black on white under any theme, as cameras expect. */
  .online-qr {
    width: 10em;
    border-radius: 6px;
    background: #fff;
    fill: #000;
    forced-color-adjust: none;
    shape-rendering: crispedges;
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
    font-size: min(1.87em, 8cqw);
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    text-align: center;
    -webkit-user-select: text;
    user-select: text;
  }

  /* Under a large font the buttons go below the text. */
  @container (width < 17em) {
    .online {
      flex-wrap: wrap;
      padding-block: 4px;
    }

    .online p,
    #body .online p {
      flex-basis: 80%;
    }
  }

  @media print {
    .online {
      display: none;
    }
  }
`;
