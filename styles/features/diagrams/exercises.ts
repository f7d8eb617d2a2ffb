import { css } from 'lit';

/** A diagram that asks: its larger cells, which can be pressed, and its verdict. */
export const exerciseStyles = css`
  figure.exercise {
    --diagram-cell: 2.5em;
  }

  figure.exercise .frame.diagram:not(.faulty) {
    --least: 16em;
  }

  figure slot[name] {
    text-align: center;
  }

  .diagram [part='cell'] {
    margin: 0;
    border-radius: 12%;
    background: none;
    box-shadow: none;
    cursor: pointer;
    touch-action: manipulation;
  }

  .diagram [part='cell'][aria-selected='true'] {
    border: 3px solid var(--accent);
  }

  @media (hover: hover) {
    .diagram [part='cell']:hover {
      background: color-mix(in srgb, var(--accent) 20%, transparent);
    }
  }

  .verdict {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    padding: 0 8px 8px;
  }

  .diagram .verdict p {
    display: block;
    flex: 1 0 100%;
    min-height: 0;
    margin: 0;
    background: none;
    box-shadow: none;
    color: var(--soft);
    font-size: 1em;
    line-height: 1.4;
    text-align: center;
  }

  .diagram .verdict .right,
  .diagram .verdict .wrong {
    color: var(--accent);
    font-weight: 700;
  }

  .diagram .verdict .wrong {
    color: var(--danger);
  }

  .verdict button {
    flex: auto;
    padding-inline: 6px;
    font-size: 0.93em;
  }

  @media print {
    .verdict {
      display: none;
    }
  }
`;
