import { css } from 'lit';

/** The arcade: its headline, and a card for each game. */
export const arcadeStyles = css`
  game-arcade {
    display: block;
    --hue: #2450c8;
    --on-hue: #fff;
  }

  .headline {
    margin: clamp(12px, 3vh, 48px) 6px 0;
    color: var(--muted);
    font-size: 1.125rem;
    text-align: center;
  }

  .headline b {
    display: block;
    color: var(--text);
    font-size: 2.75rem;
    font-weight: 800;
    letter-spacing: -0.03em;
    line-height: 1.2;
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(13.5rem, 100%), 1fr));
    gap: clamp(12px, 2vw, 24px);
    margin: clamp(12px, 2vh, 24px) 6px 0;
    padding: 0;
    list-style: none;
  }

  .card {
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border: 1px solid var(--rule);
    border-radius: 20px;
    background: var(--card);
    box-shadow: 0 14px 28px -14px var(--shadow);
    --inset: clamp(12px, 1.5vw, 18px);
  }

  .cover {
    border-radius: 19px 19px 0 0;
    outline: none;
    color: inherit;
    text-decoration: none;
  }

  game-picture {
    position: relative;
    display: block;
    width: 100%;
    min-height: 64px;
    max-height: calc(100svh - 35.5rem);
    aspect-ratio: 9 / 8;
    overflow: hidden;
    border-bottom: 1px solid var(--rule);
  }

  .card h2 {
    margin: 12px var(--inset) 0;
    font-size: 1.5rem;
    font-weight: 800;
    letter-spacing: -0.02em;
    line-height: 1.25;
  }

  .cover:focus-visible h2,
  .modes a:focus-visible,
  .today :focus-visible {
    border-radius: 12px;
    outline: 3px solid var(--link);
    outline-offset: 2px;
  }

  .card p {
    flex: 1;
    margin: 2px var(--inset) 0;
    color: var(--muted);
    font-size: 0.9375rem;
    line-height: 1.35;
  }

  .modes {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    margin: 14px var(--inset) var(--inset);
  }

  .modes a {
    display: grid;
    flex: auto;
    place-content: center;
    box-sizing: border-box;
    min-height: 2.75rem;
    padding: 0 8px 2px;
    border: 1px solid #0000;
    border-radius: 12px;
    background: color-mix(in srgb, var(--text) 9%, var(--card));
    box-shadow: inset 0 -3px #0002;
    color: inherit;
    font-size: 0.9375rem;
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
    text-decoration: none;
    touch-action: manipulation;
  }

  .modes a:first-child {
    flex-basis: 100%;
    background: var(--hue);
    color: var(--on-hue);
  }

  .modes small {
    font-size: 0.8em;
    font-weight: 500;
  }

  .modes a:active {
    box-shadow: none;
    translate: 0 2px;
  }

  @media (hover: hover) {
    .modes a:hover {
      filter: brightness(1.07);
    }

    .cover:hover h2 {
      color: var(--link);
    }
  }

  /* A phone, either way up, has no room for the headline. */
  @media (width < 46em), (height < 44em) {
    .headline {
      display: none;
    }

    .cards {
      margin-top: 10px;
    }

    .card h2 {
      margin-top: 6px;
      font-size: 1.1875rem;
    }

    .card p {
      margin-top: 0;
      font-size: 0.8125rem;
    }

    .modes {
      gap: 6px;
      margin-block: 6px 10px;
    }

    .modes a {
      padding-inline: 5px;
      font-size: clamp(0.75rem, 3.6vw, 0.875rem);
    }

    game-picture {
      max-height: calc(100svh - 18.5rem);
    }
  }

  @media (width < 46em) {
    .cards {
      grid-template-columns: minmax(0, 30rem);
      justify-content: center;
      gap: 10px;
    }

    /* Three cards share what the header, and their own words and buttons, leave of the screen. */
    game-picture {
      max-height: calc((100svh - 36.5rem) / 3);
    }

    .modes a:first-child {
      flex-basis: auto;
    }
  }

  /* A short phone keeps every game's buttons in sight: the words go, and the picture stands by the title. */
  @media (width < 46em) and (height < 50em), (height < 30em) {
    .card p {
      display: none;
    }
  }

  @media (width < 46em) and (height < 50em) {
    .cover {
      display: flex;
      flex-direction: row-reverse;
      align-items: center;
    }

    .card h2 {
      flex: 0 0 38%;
      margin-block: 0;
      margin-inline-end: 8px;
    }

    game-picture {
      min-height: 48px;
      max-height: calc((100svh - 25rem) / 3);
      border: 0;
      border-end-start-radius: 14px;
    }
  }
`;
