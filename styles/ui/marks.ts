import { css } from 'lit';

/** An author's marks on a board. Lengths in the SVG are in cells. */
export const markStyles = css`
  .marks,
  .frame .marks svg {
    position: absolute;
    z-index: 1;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    pointer-events: none;
    forced-color-adjust: none;
  }

  .marks {
    container-type: inline-size;
  }

  .frame .mark path {
    fill: none;
    stroke: var(--mark);
    stroke-width: 0.09;
    stroke-linecap: butt;
    stroke-linejoin: round;
    vector-effect: none;
  }

  /* White on any board, so that a mark has the same contrast in every theme and game. */
  .frame .mark .halo {
    stroke: var(--halo, #fff);
    stroke-width: 0.16;
    stroke-opacity: 0.9;
  }

  .frame .mark .line {
    stroke-dasharray: var(--dashes, none);
  }

  .frame .mark .head,
  .frame .mark.box .line {
    fill: var(--mark);
  }

  .frame .mark.box .line {
    fill-opacity: 0.18;
  }

  .mark.red {
    --mark: #d3202c;
  }

  .mark.green {
    --mark: #0b7a37;
    --dashes: 0.26 0.1;
  }

  .mark.blue {
    --mark: #1759d8;
    --dashes: 0.09 0.07;
  }

  .mark.yellow {
    --mark: #ffd21f;
    --halo: #33290a;
    --dashes: 0.4 0.08 0.08 0.08;
  }

  span.mark {
    position: absolute;
    z-index: 2;
    width: max-content;
    max-width: 80%;
    padding: 0 0.3em;
    border: 1px solid;
    border-radius: 0.5em;
    background: var(--halo, #fff);
    color: var(--mark);
    font:
      700 0.8em/1.25 var(--recess-font, system-ui),
      sans-serif;
    text-align: center;
  }

  span.mark.short {
    min-width: 1.4em;
    padding: 0 0.1em;
    border-radius: 1em;
    font-size: max(0.6em, 38cqw / var(--columns));
  }
`;
