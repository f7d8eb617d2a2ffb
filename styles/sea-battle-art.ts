import { css } from 'lit';

/** Ink, ships and what a shot does. Every animation ends on nothing, so skipping one is safe. */
export const seaBattleArt = css`
  .page svg {
    max-width: 100%;
    overflow: visible;
    fill: none;
    stroke: var(--pen);
    stroke-width: 1.3;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }

  .field-box svg {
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

  .squares {
    stroke: var(--square);
    stroke-width: 1;
    vector-effect: non-scaling-stroke;
  }

  .ship {
    fill: color-mix(in srgb, var(--pen) 20%, var(--sea));
  }

  .ship path + path {
    fill: var(--sea);
    stroke-width: 1;
  }

  .target .afloat {
    stroke-dasharray: 3 2.5;
  }

  .wreck,
  .refused {
    fill: color-mix(in srgb, var(--red) 24%, var(--sea));
    stroke: var(--red);
  }

  .wreck {
    stroke: var(--pen);
  }

  .wreck path + path {
    display: none;
  }

  .ghost {
    filter: drop-shadow(0 0 2px var(--pen));
  }

  .refused {
    opacity: 0.8;
    stroke-dasharray: 3 2.5;
  }

  .water {
    opacity: 0.55;
    stroke-width: 3;
  }

  .hit,
  .fault,
  .advice {
    stroke: var(--red);
  }

  .last,
  .fault,
  .advice {
    stroke-width: 2;
  }

  .heat {
    fill: var(--glow);
    stroke: none;
    font-size: 9px;
  }

  .roll svg {
    fill: var(--pen);
    stroke-width: 2;
  }

  .roll .gone {
    fill: none;
    stroke: color-mix(in srgb, var(--pen) 50%, var(--sea));
  }

  .roll .hit {
    stroke-width: 3;
  }

  .impact * {
    opacity: 0;
    animation: spread 0.8s ease-out;
  }

  .impact .spray {
    stroke-width: 4;
    stroke-dasharray: 0 9.4;
    animation-duration: 0.5s;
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
