import { css } from 'lit';

/**
 * The frame, its toolbar and its controls. A game sets two properties on `.frame`: `--width`, the
 * most it should take, and `--aspect`, its stage's width over its height, to fit a full screen.
 */
export const frameStyles = css`
  /* A grid, since it shows no white space round the frame whatever the page's text rules are. */
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: 100%;
  }

  slot {
    display: block;
  }

  :host([hidden]),
  .with-grid::slotted(pre:first-of-type) {
    display: none !important;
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
    isolation: isolate;
    break-inside: avoid;
    print-color-adjust: exact;
    -webkit-tap-highlight-color: transparent;
  }

  .room {
    padding: 8px;
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
  }

  .frame:fullscreen {
    display: grid;
    align-content: safe center;
    overflow: auto;
    border: 0;
    border-radius: 0;
  }

  :fullscreen .room {
    container-type: inline-size;
    width: min(100%, (100vh - 120px) * var(--aspect));
    min-width: 300px;
    margin: 0 auto;
  }

  .screen {
    position: relative;
  }

  .cover {
    position: absolute;
    inset: -2px;
    z-index: 1;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 16px;
    background: color-mix(in srgb, var(--paper) 84%, transparent);
    backdrop-filter: blur(5px);
  }

  .cover b {
    font-size: 32px;
  }

  .stage {
    isolation: isolate;
  }

  [part~='toolbar'] {
    display: flex;
    align-items: center;
    margin-bottom: 6px;
  }

  [part~='toolbar'] b {
    flex: 1;
    overflow: hidden;
    padding-left: 6px;
    font-size: 17px;
    white-space: nowrap;
    text-overflow: ellipsis;
  }

  @container (width < 440px) {
    .tool.wide {
      display: none;
    }
  }

  button,
  input,
  select {
    font: inherit;
    color: inherit;
    accent-color: var(--accent);
  }

  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    min-height: 40px;
    padding: 4px 14px;
    border: 1px solid transparent;
    border-radius: calc(var(--radius) * 0.7);
    background: var(--wash);
    font-weight: 600;
    cursor: pointer;
  }

  .tool {
    flex: none;
    width: 38px;
    padding: 0;
    background: none;
  }

  @media (hover: hover) {
    button:hover {
      background: var(--line);
    }
  }

  button[aria-pressed='true'] {
    border-color: var(--accent);
    color: var(--accent);
  }

  button.primary {
    background: var(--accent);
    color: var(--on-accent);
  }

  button[aria-disabled] {
    opacity: 0.4;
    cursor: default;
  }

  :focus-visible {
    outline: 3px solid var(--accent);
    outline-offset: 1px;
  }

  .icon {
    flex: none;
    width: 22px;
    height: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  small {
    color: var(--soft);
  }

  [role='grid'] {
    position: absolute;
    inset: 0;
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
  }

  [role='row'] {
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 1fr);
  }

  [role='gridcell']:focus-visible {
    z-index: 1;
    outline-offset: -2px;
  }

  .replay {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 4px;
  }

  .replay input,
  .replay progress {
    width: 100%;
    height: 28px;
    margin: 0;
  }

  .replay progress {
    position: absolute;
    top: -6px;
    height: 8px;
  }

  .replay span {
    flex: 1;
    text-align: right;
    font-size: 13px;
    font-variant-numeric: tabular-nums;
  }

  .problem,
  .notice {
    margin: 8px 8px 0;
    padding: 6px 10px;
    border-left: 4px solid var(--danger);
    border-radius: 4px;
    background: var(--wash);
    overflow-wrap: anywhere;
  }

  .notice {
    display: flex;
    align-items: center;
    justify-content: space-between;
    border-color: var(--accent);
  }

  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  @media (prefers-reduced-motion: reduce) {
    .frame * {
      animation-duration: 0s !important;
      animation-delay: 0s !important;
      transition: none !important;
    }
  }

  @media print {
    [part~='toolbar'] button,
    .replay,
    .backdrop {
      display: none;
    }
  }
`;
