import { css, type CSSResultGroup } from 'lit';
import { cellGridStyles } from '../ui/cell-grid.js';
import { controlStyles } from '../ui/controls.js';

/** The frame and its toolbar. A game sets `--width`, the most it should take, on `.frame` and `slot`. */
const layout = css`
  /* A grid, since it shows no white space round the frame whatever the page's text rules are. */
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: 100%;
  }

  slot {
    display: block;
  }

  /*
   * A float or a table cell is as wide as its content asks, and the frame, being a query container,
   * asks for nothing. This empty track asks for the game's width, and gives way on a narrow page.
   */
  slot::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, var(--width));
    max-width: var(--recess-max-width, none);
  }

  :host([hidden]) {
    display: none !important;
  }

  /* An author's words from an attribute, in the page's own type. */
  .words {
    margin-block: 0.4em;
    text-align: center;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }

  .frame,
  .frame * {
    box-sizing: border-box;
  }

  .frame {
    display: block;
    position: relative;
    container-type: inline-size;
    width: 100%;
    min-width: 220px;
    align-self: start;
    max-width: var(--recess-max-width, var(--width));
    margin: 0 auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper);
    overflow-wrap: break-word;
    line-break: strict;
    isolation: isolate;
    break-inside: avoid;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
    -webkit-tap-highlight-color: transparent;
  }

  .content {
    padding: 8px;
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
  }

  /* The height that a game's view may take. A page may name what it keeps. In a gradebook's frame, its script names what is left. */
  .frame {
    --bars: 64px;
    --room: calc(var(--task-room, 9999px) - var(--bars));
  }

  .frame.with-mode-bar {
    --bars: calc(70px + var(--target, 34px));
  }

  .frame.with-controls {
    --bars: calc(108px + var(--target, 24px));
  }

  .frame.with-comments {
    --bars: calc(166px + var(--target, 24px));
  }

  .frame.fitted,
  .fitted .screen {
    --room: calc(var(--task-room, 100svh - var(--page-chrome, 0px)) - var(--bars));
  }

  /* A cover lies over the game, and can only make it taller. */
  .screen {
    position: relative;
    display: grid;
    grid-template-columns: 100%;
  }

  .screen > * {
    grid-area: 1 / 1;
  }

  .game-view {
    isolation: isolate;
  }

  [part~='toolbar'] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    margin-bottom: 6px;
  }

  /* Larger buttons take their room from the margins, so that the game keeps its own. */
  @media (pointer: coarse) {
    [part~='toolbar'] {
      margin: -2px 0 4px;
    }
  }

  [part~='toolbar'] > b,
  .home b {
    flex: auto;
    padding-inline-start: 6px;
    font-size: clamp(0.87em, 4.4cqw, 1.13em);
  }

  /* Under a large font the title takes a row, so that the buttons stay together on the next. */
  @container (width < 13em) {
    [part~='toolbar'] > b {
      flex-basis: 100%;
    }
  }

  @media (prefers-reduced-motion: reduce) {
    .frame *,
    .frame ::before,
    .frame ::after {
      animation-duration: 0s !important;
      animation-delay: 0s !important;
      transition: none !important;
    }
  }

  @media print {
    [part~='toolbar'] button,
    .backdrop {
      display: none;
    }
  }
`;

/** What every element of ours starts from: the games, the lab and the site's tools. */
export const frameStyles: CSSResultGroup = [layout, controlStyles, cellGridStyles];
