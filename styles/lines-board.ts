import { css } from 'lit';

export const linesBoardStyles = css`
  .frame {
    --width: 520px;
    --aspect: 0.86;
    --tile: var(--recess-tile, light-dark(#f0eadd, #323c54));
    --grout: color-mix(in srgb, var(--tile), light-dark(#a08c68, #000) 42%);
  }

  /* Room for the dialogs, however flat the board. */
  .room {
    min-height: 340px;
  }

  .above,
  .figures,
  .next,
  .balls {
    display: flex;
    align-items: center;
  }

  .above {
    gap: 8px;
    height: 40px;
    margin: -4px 6px 4px;
  }

  [part='status'] {
    flex: 1;
    margin: 0;
    color: var(--soft);
    font-size: clamp(12px, 3.6cqw, 15px);
    text-wrap: balance;
    line-height: 1.15;
  }

  [part='status'].refused {
    color: var(--danger);
  }

  .above > :not(p) {
    max-width: 44%;
    gap: 4px;
    white-space: nowrap;
  }

  .balls {
    min-width: 0;
    justify-content: center;
  }

  .balls span {
    position: relative;
    width: 28px;
    aspect-ratio: 1;
  }

  #body :is(.balls, .figures) {
    margin: 0 0 8px;
  }

  .figures {
    gap: 5cqw;
    margin: 6px 6px 0;
    font-variant-numeric: tabular-nums;
    line-height: 1.15;
    text-align: right;
    white-space: nowrap;
  }

  .figures b {
    display: block;
    font-size: 17px;
  }

  .figures > :first-child {
    flex: 1;
    text-align: left;
  }

  .figures > :first-child b {
    font-size: 28px;
  }

  [part='board'] {
    /* A tall board narrows, so that it fits a screen. */
    max-width: calc(max(100%, 480px) * var(--columns) / var(--rows));
    margin: 0 auto;
    padding: 4px;
    overflow-x: clip;
    border-radius: 10px;
    background: var(--grout);
    box-shadow: inset 0 1px 3px #0004;
    forced-color-adjust: none;
  }

  .layers {
    position: relative;
    container-type: inline-size;
    aspect-ratio: var(--columns) / var(--rows);
    --cell: calc(100cqw / var(--columns));
  }

  [part='cell'] {
    display: grid;
    place-items: center;
    margin: 2.5%;
    border-radius: 14%;
    background: linear-gradient(150deg, #fff1, #0000000a) var(--tile);
    box-shadow:
      inset 1px 1px 1px light-dark(#fffd, #ffffff1c),
      inset -1px -2px 2px light-dark(#0002, #0005);
    font-size: calc(var(--cell) * 0.44);
    line-height: 1;
  }

  [part='cell']:focus-visible {
    z-index: auto;
  }

  .lively [part='cell'] {
    cursor: pointer;
  }

  [part='cell'].cut-off {
    background: color-mix(in srgb, var(--grout), #000 14%);
    box-shadow: inset 0 1px 3px #0003;
    cursor: not-allowed;
  }

  [aria-selected='true'],
  .reached {
    background-color: color-mix(in srgb, var(--tile), var(--accent) 22%);
  }

  [aria-selected='true'] {
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  .frontier {
    background-color: var(--accent);
    color: var(--on-accent);
  }

  /* Out of the way of the cell's number. */
  .teaching .small {
    transform: translate(28%, -28%) scale(0.7);
  }

  .hinted {
    border: 2px dashed var(--accent);
  }

  .art,
  .trails {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }

  .trails {
    fill: none;
    stroke: var(--accent);
    stroke-width: 0.16;
    stroke-dasharray: 0 0.333;
    stroke-linecap: round;
  }

  .piece {
    position: absolute;
    left: calc(var(--x) * var(--cell));
    top: calc(var(--y) * var(--cell));
    width: var(--cell);
    height: var(--cell);
  }

  .ball,
  .popped::before {
    position: absolute;
    inset: 9%;
    border-radius: 50%;
  }

  .ball {
    background:
      radial-gradient(30% 20% at 36% 17%, #fffe, #fff5 60%, #fff0),
      radial-gradient(48% 26% at 56% 92%, #fff6, #fff0),
      radial-gradient(circle at 40% 32%, #fff3, #0000 45%, #0006) var(--color);
    box-shadow: 0 2px 3px #0006;
    forced-color-adjust: none;
  }

  .ball svg {
    position: absolute;
    inset: 14%;
    fill: var(--mark, #fff);
  }

  .small .ball {
    /* Never too small to show its shape. */
    inset: min(29%, 50% - 4px);
  }

  .small svg {
    inset: -4%;
  }

  .lively .selected .ball {
    transform-origin: bottom;
    animation: bounce 0.3s cubic-bezier(0.2, 0.6, 0.4, 1) infinite alternate;
  }

  @keyframes bounce {
    from {
      transform: translateY(5%) scale(1.1, 0.84);
    }
    to {
      transform: translateY(-16%);
    }
  }

  .popped,
  .points {
    opacity: 0;
  }

  .popped::before {
    content: '';
    inset: 13%;
    border: calc(var(--cell) * 0.12) dotted var(--color);
  }

  .points {
    z-index: 1;
    display: grid;
    place-content: center;
    color: #ffe66b;
    font-size: max(20px, var(--cell) * 0.7);
    font-weight: 800;
    text-shadow:
      0 0 2px #000,
      0 1px 2px #000,
      0 2px 5px #000;
  }

  .color-1 {
    --color: #ee2b3b;
  }

  .color-2 {
    --color: #1f6ff5;
  }

  .color-3 {
    --color: #ffd21f;
  }

  .color-4 {
    --color: #12a84b;
  }

  .color-5 {
    --color: #ab3be0;
  }

  .color-6 {
    --color: #ff861a;
  }

  .color-7 {
    --color: #35dcec;
  }

  .color-8 {
    --color: #fafafa;
  }

  .color-9 {
    --color: #3a3a42;
  }

  .color-3,
  .color-6,
  .color-7,
  .color-8 {
    --mark: #2a2030;
  }
`;
