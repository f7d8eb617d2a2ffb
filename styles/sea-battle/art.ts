import { css } from 'lit';

/** Ink, ships and what a shot does. Every animation ends on nothing, so skipping one is safe. */
export const seaBattleArt = css`
  .page svg {
    max-width: 100%;
    overflow: visible;
    fill: none;
    stroke: var(--pen);
    stroke-width: var(--nib, 1.6px);
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }

  /* A pen has one nib, whatever the size of the field. */
  .page path {
    vector-effect: non-scaling-stroke;
  }

  .picture .page {
    display: block;
    padding: 0;
    overflow: visible;
    background: var(--sea);
  }

  .field-box > svg {
    position: absolute;
    z-index: -1;
    width: 100%;
    height: 100%;
  }

  text {
    fill: var(--pen);
    stroke: none;
    text-anchor: middle;
    dominant-baseline: central;
  }

  .labels {
    display: var(--labels);
  }

  /* Pale by opacity and not by colour, since extensions such as Dark Reader brighten all ink. */
  .squares {
    stroke: var(--square);
    stroke-opacity: 0.26;
    stroke-width: 1;
  }

  .ship {
    fill: var(--pen);
    fill-opacity: 0.22;
  }

  .ship path + path {
    fill: none;
    stroke-width: 1;
  }

  .wreck,
  .refused {
    fill: var(--red);
  }

  :is(.wreck, .faint) path + path {
    display: none;
  }

  /* Under a heat map, whose figures must stay legible. */
  .faint {
    fill-opacity: 0.08;
    stroke-opacity: 0.6;
  }

  .ghost {
    stroke-width: 2.5;
  }

  .refused {
    stroke-dasharray: 4;
  }

  .water {
    opacity: 0.55;
    stroke-width: calc(var(--nib, 1.6px) * 2.4);
  }

  .hit,
  .refused,
  .advice {
    stroke: var(--red);
  }

  .last,
  .advice {
    stroke-width: 2.5;
  }

  .heat {
    fill: var(--glow);
    stroke: none;
    font-size: 9px;
  }

  .heat path {
    fill-opacity: 0.45;
  }

  .roll svg {
    height: var(--roll, 1.6cqi);
    fill: var(--pen);
    stroke-width: 1;
  }

  .roll .gone {
    fill: none;
  }

  .roll .gone :not(.hit) {
    stroke-opacity: 0.5;
  }

  .impact * {
    opacity: 0;
    animation: spread 0.8s ease-out;
  }

  .impact .spray {
    stroke-width: 4;
    stroke-dasharray: 0 9.4;
  }

  .flash {
    fill: #ffd23f;
    stroke: var(--red);
    animation-duration: 0.55s;
  }

  @keyframes spread {
    from {
      scale: 0.1;
    }

    0%,
    45% {
      opacity: 1;
    }
  }

  .sinking {
    opacity: 0;
    transform-box: fill-box;
    transform-origin: center;
    animation: sink 1.3s ease-in;
  }

  @keyframes sink {
    0%,
    60% {
      opacity: 1;
    }

    20% {
      transform: rotate(-5deg) scale(1.12);
    }

    to {
      transform: rotate(14deg) scale(0.35, 0.15);
    }
  }
`;
