import { css } from 'lit';

/** The card that ends a game. `Dock` shrinks the game to make room for it. */
export const endingStyles = css`
  .game-view {
    transform-origin: top left;
  }

  .screen[inert] .game-view {
    transition: transform 0.3s ease-out;
  }

  .docked {
    align-items: flex-end;
    padding: 6px;
    background: none;
    pointer-events: none;
  }

  /* It keeps near the game, which leaves it --spare at each side. */
  [data-beside] .docked {
    align-items: center;
    justify-content: flex-end;
    /* Below the toolbar, which stays in use. */
    padding-top: 52px;
    padding-right: calc(6px + 0.9 * var(--spare));
  }

  .ending {
    --tone: var(--accent);
    position: relative;
    width: 100%;
    padding: 0 0 4px;
    pointer-events: auto;
    box-shadow: 0 2px 14px #0003;
  }

  [data-beside] .ending {
    width: 21em;
  }

  [data-beside] .screen {
    clip-path: inset(-4px calc(21em + 0.9 * var(--spare)) -4px -4px);
  }

  .ending.won {
    --tone: var(--gold);
  }

  .ending.lost {
    --tone: var(--soft);
  }

  .ending .heading {
    gap: 8px;
    padding-inline-start: 12px;
    border-radius: calc(var(--radius) - 1px) calc(var(--radius) - 1px) 0 0;
    background: color-mix(in srgb, var(--tone) 22%, var(--paper));
  }

  .ending #title {
    flex: 1;
  }

  .won .heading > .icon {
    fill: var(--gold);
  }

  /* Confetti, which is thrown once and ends on nothing. */
  .ending.won::before,
  .ending.won::after {
    content: '';
    position: absolute;
    top: 0;
    left: 50%;
    width: 7px;
    height: 7px;
    opacity: 0;
    box-shadow:
      -110px -30px #ee2b3b,
      -80px -80px #ffd21f,
      -45px -45px #1f6ff5,
      -20px -110px #12a84b,
      15px -60px #ab3be0,
      50px -100px #ff861a,
      75px -40px #35dcec,
      115px -70px #ffd21f;
    pointer-events: none;
    animation: confetti 1.3s ease-out;
  }

  .ending.won::after {
    transform: scale(-0.8, 1.4);
    animation-duration: 1.7s;
  }

  @keyframes confetti {
    from {
      scale: 0.1;
    }

    0%,
    60% {
      opacity: 1;
    }

    40% {
      scale: 1;
      translate: 0;
    }

    to {
      translate: 0 60px;
    }
  }

  .ending #body {
    padding: 6px 10px 0;
    text-align: center;
  }

  .ending .stars {
    font-size: 1.9em;
    vertical-align: top;
  }

  .numbers {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 8px;
    margin: 0 0 4px;
    text-align: center;
  }

  .numbers div {
    display: flex;
    flex: 1 1 3em;
    flex-direction: column-reverse;
    justify-content: flex-end;
    line-height: 1.15;
  }

  dt {
    color: var(--soft);
    font-size: 0.8em;
  }

  dd {
    margin: 0;
    font-size: 1.5em;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  #body .remarks {
    margin: 0;
    font-size: 0.9em;
    line-height: 1.25;
  }

  .remarks b {
    color: var(--accent);
  }

  .remarks span {
    display: inline-block;
  }

  .ending .buttons {
    gap: 4px;
    padding: 6px 8px 4px;
  }

  .ending .buttons button:not(.primary) {
    min-height: var(--target, 36px);
    padding-inline: 6px;
    font-size: 0.9em;
  }
`;
