import { css } from 'lit';

/** A collection's entries, and their stars. */
export const collectionStyles = css`
  .stars {
    display: inline-flex;
  }

  .stars svg {
    width: 1em;
    height: 1em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.2;
    stroke-linejoin: round;
    opacity: 0.55;
  }

  .stars .earned {
    fill: var(--gold);
    stroke: var(--gold);
    opacity: 1;
  }

  .entries {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(var(--entry, 4em), 100%), 1fr));
    gap: 6px;
    padding-bottom: 4px;
  }

  .entry {
    flex-direction: column;
    justify-content: start;
    gap: 2px;
    padding: 6px 4px;
    line-height: 1.15;
  }

  .entry .icon {
    width: 1em;
    height: 1em;
  }

  .entry span:not(.stars) {
    min-height: 1.15em;
    font-size: 0.8em;
    font-weight: 400;
  }
`;
