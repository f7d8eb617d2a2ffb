import { css } from 'lit';

/** The groups of a collection, each of which opens to show its entries. */
export const groupStyles = css`
  .group + .group {
    border-top: 1px solid var(--line);
  }

  .group summary {
    display: grid;
    grid-template-columns: 1fr auto auto;
    align-items: center;
    gap: 0 10px;
    color: inherit;
    line-height: 1.25;
  }

  .group summary::-webkit-details-marker {
    display: none;
  }

  .group summary::after {
    content: '';
    grid-area: 1 / 3 / 3;
    width: 0.5em;
    height: 0.5em;
    margin: 0 4px 4px;
    border: solid var(--accent);
    border-width: 0 2px 2px 0;
    rotate: 45deg;
  }

  .group[open] summary::after {
    rotate: 225deg;
  }

  .group summary > span {
    color: var(--soft);
    font-size: 0.87em;
  }

  .group summary small {
    grid-area: 2 / 1 / 3 / 3;
  }

  .group .entries {
    padding-bottom: 10px;
  }

  .group .preview,
  .group .preview > * {
    display: block;
    width: 100%;
    max-width: 5em;
    border-radius: 4px;
  }
`;
