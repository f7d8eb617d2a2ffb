import { css } from 'lit';

/** Words beside a live example, three times over. The colours are the site's own. */
export const teachStyles = css`
  :host {
    display: block;
    max-width: 60rem;
    margin: 0 auto;
    padding: 0 6px;
  }

  h2 {
    margin: clamp(16px, 4vh, 40px) 0 0;
    font-size: clamp(1.5rem, 5vw, 2.25rem);
    letter-spacing: -0.03em;
  }

  h3 {
    margin: 0;
    font-size: 1.375rem;
  }

  p {
    margin: 4px 0 12px;
    color: var(--muted);
  }

  section {
    display: grid;
    grid-template: 'words' 'example' 'actions' / 100%;
    gap: 12px 32px;
    margin: 16px 0;
    padding: clamp(10px, 2.5vw, 24px);
    border: 1px solid var(--rule);
    border-radius: 20px;
    background: var(--card);
  }

  @media (width >= 44em) {
    section {
      grid-template: 'words example' auto 'actions example' 1fr / minmax(0, 1fr) 20rem;
    }
  }

  pre {
    margin: 0;
    padding: 10px 12px;
    border-radius: 10px;
    background: var(--page);
    font-size: 0.8125rem;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  /* Its room is kept while the game's script is on its way. */
  .example {
    grid-area: example;
    justify-self: center;
    width: min(20rem, 100%);
    min-height: 22rem;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 8px;
  }

  .actions > * {
    display: grid;
    place-items: center;
    min-height: 2.75rem;
    padding: 0 16px;
    border: 0;
    border-radius: 12px;
    background: color-mix(in srgb, var(--text) 9%, var(--card));
    color: inherit;
    font: inherit;
    font-weight: 700;
    text-decoration: none;
    cursor: pointer;
  }

  .actions .main {
    background: var(--link);
    color: var(--card);
  }
`;
