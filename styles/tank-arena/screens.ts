import { css } from 'lit';

/** What is written over the tanks' field or in their dialogs: the title, a pause, the tally, the keys. */
export const tankScreenStyles = css`
  :where(.game) .over {
    display: grid;
    grid-template-columns: 100%;
    justify-items: center;
    gap: 12px;
    overflow: auto;
    font-size: clamp(0.8em, 2.6cqw, 1.47em);
    text-align: center;
  }

  :where(.game) .over p {
    margin: 0.35em 0 0;
    text-shadow: 0 0 4px #10141f;
  }

  /* The title screen takes the room of the status and the pad too, and more if its buttons need it. */
  .game.at-start {
    display: grid;
    grid-template: auto auto 1fr / 100%;
    background: #10141f;
  }

  .at-start [part~='status'],
  .at-start .pad {
    visibility: hidden;
  }

  .at-start > * {
    grid-column: 1;
  }

  .at-start [part~='status'] {
    grid-row: 3;
  }

  .at-start [part~='board'] {
    grid-row: 1;
    border-radius: 10px 10px 0 0;
  }

  .at-start .pad {
    grid-row: 2;
  }

  .title {
    position: relative;
    grid-row: 1 / -1;
    align-content: space-between;
    gap: 8px;
    padding: 3% 8px 10px;
    border-radius: inherit;
    background: linear-gradient(#10141fb0, #10141f00 28% 40%, #10141f 68%);
    color: #fff;
    forced-color-adjust: none;
  }

  .title > :last-child {
    display: grid;
    justify-items: center;
    gap: 4px;
    width: 100%;
    font-size: 0.95em;
  }

  .title .logo {
    font-size: min(12cqw, 14svh);
  }

  .title.with-map .logo {
    font-size: min(8cqw, 9svh);
  }

  .title .start-menu {
    gap: 6px;
    width: min(32em, 100%);
  }

  .title .modes {
    gap: 6px;
  }

  .title .start-menu button {
    margin: 0;
  }

  .game .title .mode {
    flex-basis: max(6em, 30%);
    min-height: 46px;
    padding: 3px 4px;
    border-color: transparent;
    box-shadow: 0 2px #0008;
    font-size: 1em;
  }

  .title .people button {
    background: none;
    color: #c4cbdb;
  }

  .title .people [aria-pressed='true'] {
    box-shadow: inset 0 -3px #ffd23e;
    color: #ffd23e;
  }

  /* With the window to itself, the poster has one part of it and the buttons the other. */
  .filled .game.at-start {
    grid-template: minmax(9em, 1fr) auto / 100%;
    max-width: 76em;
    min-height: var(--room);
    overflow: hidden;
  }

  .filled .title {
    display: contents;
    font-size: clamp(0.8em, 2.6vmin, 1.2em);
  }

  .filled .title > *,
  .filled .game.at-start > * {
    z-index: 0;
    grid-area: 1 / 1;
    padding: 2vmin;
  }

  .filled .game.at-start [part~='board'] {
    display: block;
    width: auto;
    margin: 0;
    aspect-ratio: auto;
    border-radius: 0;
  }

  .filled .title > :last-child {
    grid-area: auto;
    align-self: center;
  }

  @media (orientation: landscape) {
    .filled .game.at-start {
      grid-template: auto / 1fr min(34em, 58%);
    }
  }

  .maze {
    width: 100%;
    border-radius: 4px;
    background: #232937;
    shape-rendering: crispEdges;
  }

  .title .maze {
    place-self: center;
    width: auto;
    max-width: 80%;
    height: min(38cqw, 30svh);
    outline: 2px solid #4d586c;
  }

  .entries {
    --entry: 7.2em;
  }

  .entry b {
    font-size: 0.87em;
  }

  .run-note {
    display: flex;
    align-items: center;
    gap: 12px;
  }

  .run-note button {
    flex: none;
  }

  .wave {
    align-content: start;
    gap: 0;
    padding-top: 5%;
    color: #ffd23e;
    font-size: 7cqw;
    text-shadow: 0 0.08em #10141f;
    pointer-events: none;
  }

  .wave small {
    color: #fff;
    font-size: 0.6em;
  }

  /* Thin and at the very edge, so that a tank at a gate stays in sight. */
  .boss {
    position: absolute;
    top: 0;
    left: 0;
    width: 100%;
    height: 5cqw;
    margin-top: -1.2cqw;
    accent-color: #ff6b5b;
  }

  .reminder {
    align-content: start;
    height: auto;
    padding: 2px 4px 8px;
    inset: 30% 0 auto;
    background: #10141fa0;
    opacity: 0;
    pointer-events: none;
    animation: remind 4s;
  }

  @keyframes remind {
    0%,
    80% {
      opacity: 1;
    }
  }

  .dim {
    grid-template-rows: 1fr auto 1fr;
    align-items: center;
    background: #10141fc0;
  }

  /* Margins centre it, since they let a large font scroll where alignment would cut off its top. */
  .dim > :first-child {
    margin-top: auto;
  }

  .dim > :last-child {
    margin-bottom: auto;
  }

  .dim > b:not(.logo) {
    font-size: 1.7em;
  }

  .logo {
    color: #ffd23e;
    font-size: 12cqw;
    font-weight: 900;
    letter-spacing: 0.05em;
    line-height: 1;
    text-shadow:
      0 0.05em #c8623a,
      0 0.1em #10141f;
    text-transform: uppercase;
  }

  [part~='board'] button,
  .title button {
    margin: 3px 0;
    background: #394259;
    vertical-align: middle;
  }

  .game .primary {
    padding-inline: 1.2em;
    background: #ffd23e;
    box-shadow: 0 3px #c8623a;
    color: #10141f;
    font-size: 1.2em;
  }

  .game :is([part~='board'], .title) :focus-visible {
    outline-color: #fff;
  }

  .keys p {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 1em;
  }

  .over .keys p {
    justify-content: center;
    font-size: 0.9em;
  }

  .keys kbd {
    display: inline-block;
    min-width: 1.6em;
    margin-right: 2px;
    padding: 0 0.3em;
    border-color: #8791a6;
    border-bottom-width: 2px;
    font-size: inherit;
    line-height: 1.25;
    text-align: center;
  }

  /* The last explosion is seen first. */
  .late {
    animation: appear 0.8s;
  }

  @keyframes appear {
    0%,
    70% {
      opacity: 0;
    }
  }

  .over .tally {
    width: min(max(60cqw, 12em), 100%);
    font-size: min(1.2em, 5cqw);
  }

  .tally td {
    white-space: nowrap;
    text-align: end;
  }

  .tally tr:last-child {
    font-size: 1.25em;
    font-weight: 700;
  }

  .steps,
  .lack {
    position: absolute;
    top: 0;
    right: 0;
    display: flex;
    align-items: center;
    gap: 6px;
    margin: 0;
    padding: 4px 8px;
    background: #10141fd0;
  }

  .pickups,
  .bindings {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(max(8em, 40%), 100%), 1fr));
    align-items: center;
    gap: 4px 8px;
  }

  .pickups span {
    display: flex;
    gap: 6px;
  }

  .bindings {
    grid-template-columns: auto 1fr 1fr;
    overflow-wrap: anywhere;
  }

  .dialog .bindings input {
    width: 100%;
  }

  .refusal {
    grid-column: 1 / -1;
    color: var(--danger);
  }

  .dialog .bindings [aria-invalid='true'] {
    border-color: var(--danger);
  }
`;
