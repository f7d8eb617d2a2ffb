import { css } from 'lit';

/** Glossy balls: their colours and shapes, and how they bounce and pop. */
export const linesBallStyles = css`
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

  /* A filter sets the shade, since extensions such as Dark Reader turn every fill light grey. */
  .ball svg,
  .shapes {
    position: absolute;
    inset: 14%;
    fill: #fff;
    filter: brightness(var(--mark-brightness, 1.2));
  }

  /* Those of a whole still board. */
  .shapes {
    inset: 0;
    width: 100%;
    height: 100%;
    forced-color-adjust: none;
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
    --color: #0fa046;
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
    --mark-brightness: 0.14;
  }

  /* A gloss, a shadow or a filter would be printed as a bitmap. */
  @media print {
    .tile,
    .tile .ball {
      background: var(--tile);
      box-shadow: none;
    }

    .tile .ball {
      border: 1px solid #000;
      background: var(--color);
    }

    .ball svg,
    .shapes {
      fill: hsl(0 0% calc(var(--mark-brightness, 1) * 100%));
      filter: none;
    }
  }
`;
