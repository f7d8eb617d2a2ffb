import { css } from 'lit';

/** The scrub bar and buttons under a replay. */
export const replayBarStyles = css`
  .replay {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 4px;
  }

  .replay input,
  .replay progress {
    width: 100%;
    height: 28px;
    margin: 0;
  }

  .replay progress {
    position: absolute;
    top: -6px;
    height: 8px;
  }

  .replay span {
    flex: 1;
    text-align: right;
    font-size: 0.87em;
    font-variant-numeric: tabular-nums;
  }

  @media print {
    .replay {
      display: none;
    }
  }
`;
