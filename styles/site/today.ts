import { css } from 'lit';

/** The day's challenges, above the arcade's cards. */
export const todayStyles = css`
  .today {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    margin: clamp(6px, 1.5vh, 20px) 6px 0;
  }

  .today h2 {
    grid-column: 1 / 3;
    margin: 0;
    padding-bottom: 4px;
    font-size: 1.1875rem;
    font-weight: 800;
    line-height: 1.15;
  }

  .today h2 small {
    color: var(--muted);
    font-size: 0.8125rem;
    font-weight: 400;
  }

  .today ul {
    display: flex;
    grid-area: 2 / 1 / 3 / -1;
    gap: clamp(12px, 2vw, 24px);
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .today li {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }

  .today a {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: center;
    align-items: center;
    gap: 0 10px;
    min-height: 2.75rem;
    padding: 3px 10px;
    border: 1px solid var(--rule);
    border-radius: 14px;
    background: var(--card);
    color: inherit;
    line-height: 1.2;
    text-decoration: none;
  }

  .today a:hover {
    border-color: var(--link);
  }

  .today a > :is(span, small) {
    color: var(--muted);
    font-size: 0.8125rem;
  }

  .today em {
    font-style: normal;
  }

  .today i,
  .today .medal {
    display: grid;
    grid-area: 1 / 1 / span 3;
    place-items: center;
    width: 30px;
    margin: 0;
  }

  .today i {
    height: 30px;
    border-radius: 50%;
    background: var(--hue);
    color: var(--on-hue);
  }

  .today :is(.done, .givenUp) i {
    background: var(--rule);
    color: inherit;
  }

  .today .medal svg {
    width: 88%;
  }

  .today .icon {
    width: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .today button {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 2.75rem;
    margin-top: -6px;
    padding: 0 6px;
    border: 0;
    background: none;
    color: var(--link);
    font: inherit;
    font-weight: 700;
    cursor: pointer;
  }

  .today > p,
  .today textarea {
    grid-column: 1 / -1;
    margin: 0;
  }

  .today textarea {
    padding: 8px;
    border: 1px solid var(--rule);
    border-radius: 12px;
    background: var(--card);
    color: inherit;
    font: inherit;
    resize: none;
  }

  /* A phone on its side has room for one row. */
  @media (width >= 46em) and (height < 30em) {
    .today h2 {
      grid-column: 1;
      padding-inline-end: 12px;
    }

    .today h2 small {
      display: block;
    }

    .today ul {
      grid-area: 1 / 2;
      gap: 6px;
    }

    .today em {
      display: none;
    }
  }

  /* On an upright one each name has a line of its own. */
  @media (width < 46em) {
    .today {
      max-width: 30rem;
      margin: 6px auto 0;
      padding: 0 6px;
    }

    .today h2 {
      font-size: 1rem;
    }

    .today ul {
      gap: 6px;
    }

    .today li {
      flex: auto;
    }

    .today em {
      display: none;
    }

    .today button {
      font-size: 0.875rem;
    }

    .today a {
      gap: 0 4px;
      align-content: start;
      padding: 5px 6px;
      font-size: clamp(0.75rem, 3.6vw, 0.875rem);
    }

    .today a > :is(b, small) {
      grid-column: 1 / -1;
    }

    .today a > :is(span, small) {
      font-size: clamp(0.625rem, 3.2vw, 0.75rem);
    }

    .today i,
    .today .medal {
      grid-area: 2 / 1;
      width: 22px;
    }

    .today i {
      height: 22px;
      margin-top: 2px;
    }

    .today i .icon {
      width: 16px;
    }
  }
`;
