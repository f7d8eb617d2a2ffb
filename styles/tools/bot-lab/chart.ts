import { css } from 'lit';
import { themed } from '../../themed.js';

const colors = themed({ '--other-series': ['#c2570c', '#ffb066'] });

/** The results of a measurement: the bars of the means, and the histograms. */
export const chartStyles = css`
  ${colors}

  [part~='chart'] {
    padding: 8px 12px;
    border: 1px solid var(--line);
    border-radius: var(--corner);
  }

  table {
    margin: 0;
  }

  th,
  td {
    border: 0;
  }

  caption,
  th {
    font-weight: 400;
    text-align: left;
  }

  caption {
    padding-bottom: 4px;
  }

  th,
  .figure {
    padding: 3px 0;
    white-space: nowrap;
  }

  .figure {
    min-width: 100px;
    padding-left: 8px;
    text-align: right;
    font-variant-numeric: tabular-nums;
  }

  .yours > * {
    font-weight: 700;
  }

  .bar {
    width: 100%;
    padding: 0 0 0 10px;
  }

  .bar svg {
    display: block;
    width: 100%;
    height: 18px;
    border-radius: 4px;
    background: var(--wash);
  }

  .bar rect {
    fill: color-mix(in srgb, var(--ink) 30%, var(--paper));
  }

  .yours rect {
    fill: color-mix(in srgb, var(--accent) 58%, var(--paper));
  }

  .bar line {
    stroke: var(--ink);
    stroke-width: 1.5;
  }

  .experiments {
    display: grid;
    gap: 8px;
    margin-top: 8px;
    padding: 10px 0 4px;
    border-top: 1px solid var(--line);
  }

  .pair {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 10px;
  }

  .pair > * {
    flex: 1 1 8em;
  }

  .pair label {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  .pair select {
    flex: 1;
  }

  .pair svg {
    flex: none;
    width: 1.1em;
    overflow: visible;
  }

  .histogram {
    display: grid;
    grid-template: auto 7em 1.3em / auto minmax(0, 1fr);
    gap: 2px 6px;
    padding-right: 1.2em;
  }

  .histogram > :first-child {
    grid-column: 1 / -1;
  }

  .counts {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    line-height: 1;
    text-align: right;
  }

  .histogram svg {
    grid-column: 2;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  .plot {
    border-bottom: 1px solid var(--soft);
  }

  .scale {
    fill: var(--soft);
    font-size: 0.83em;
    text-anchor: middle;
  }

  .series-0,
  .series-1 {
    color: var(--accent);
    fill: currentColor;
    fill-opacity: 0.28;
    stroke: currentColor;
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }

  /* Dashed, so that colour is not all that tells the two apart. */
  .series-1 {
    color: var(--other-series);
    stroke-dasharray: 5 3;
  }

  @media (forced-colors: active) {
    .bar rect {
      fill: Highlight;
    }

    .bar line {
      stroke: CanvasText;
    }
  }
`;
