import { css } from 'lit';

/** The statistics dialog's chart, and its buttons for the progress file. */
export const statisticsStyles = css`
  .chart {
    display: block;
    margin-bottom: 8px;
    border-bottom: 1px solid var(--line);
    fill: var(--accent);
  }

  .chart .lost {
    fill: none;
    stroke: var(--soft);
    stroke-width: 0.8;
  }

  .backup {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin: 8px 0;
  }

  .backup button {
    flex: auto;
  }
`;
