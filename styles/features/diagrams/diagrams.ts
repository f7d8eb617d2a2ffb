import { css } from 'lit';

/** A still picture with its coordinates. Its caption is outside the frame, in the page's own type. */
export const diagramStyles = css`
  figure {
    --diagram-cell: 1.9em;
    margin: 0;
    break-inside: avoid;
  }

  .frame + figcaption {
    margin-top: 0.3em;
  }

  figcaption {
    text-align: center;
  }

  figure slot::before {
    grid-template-columns: minmax(0, min(var(--columns) * var(--diagram-cell) + 2em, 36em));
  }

  figure .frame.diagram {
    --least: 0em;
    --most: clamp(var(--least), var(--columns) * var(--diagram-cell) + 2em, 36em);
    min-width: 0;
    max-width: var(--recess-max-width, var(--most));
    border-radius: calc(var(--radius) * 0.6);
  }

  figure .frame.faulty {
    --least: 20em;
    padding-bottom: 8px;
  }

  .coordinates {
    display: grid;
    grid-template: '. letters' auto 'digits board' auto / auto minmax(0, 1fr);
    padding: 2px 8px 8px 2px;
    -webkit-user-select: none;
    user-select: none;
  }

  .letters,
  .digits {
    display: grid;
    color: var(--soft);
    font-size: clamp(0.6em, 60cqw / var(--columns), 0.8em);
  }

  .letters {
    grid-area: letters;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 1fr);
    height: 1.5em;
  }

  .digits {
    grid-area: digits;
    grid-auto-rows: minmax(0, 1fr);
    width: 1.6em;
    contain: size;
  }

  .coordinates > [aria-hidden] span {
    display: flex;
    align-items: center;
    justify-content: center;
    white-space: nowrap;
  }

  .diagram [part='board'] {
    position: relative;
    grid-area: board;
    width: 100%;
    max-width: none;
    padding: 0;
    aspect-ratio: var(--columns) / var(--rows);
    overflow: visible;
    border-radius: 3px;
    box-shadow: none;
  }

  .picture,
  .picture > * {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  /* Out of sight it is not laid out. That clips it, so it gets room for what overshoots. */
  @media screen {
    .frame .picture {
      inset: -4px;
      width: auto;
      height: auto;
      content-visibility: auto;
    }

    .frame .picture > * {
      inset: 4px;
      width: calc(100% - 8px);
      height: calc(100% - 8px);
    }
  }
`;
