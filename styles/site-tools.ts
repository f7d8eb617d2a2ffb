import { css } from 'lit';

/** For the demo site's builder and checker, on top of the games' own frame and controls. */
export const toolStyles = css`
  .frame {
    --width: none;
    padding: clamp(8px, 2vw, 16px);
  }

  .frame.bare {
    padding: 0;
    border: 0;
    background: none;
  }

  h3 {
    margin: 16px 0 6px;
    font-size: 16px;
  }

  a {
    color: var(--accent);
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 12px;
    margin: 8px 0;
  }

  textarea,
  .field [placeholder] {
    width: 100%;
    padding: 8px;
    border: 1px solid var(--soft);
    border-radius: 8px;
    background: var(--paper);
    color: inherit;
  }

  .field [placeholder] {
    flex: none;
    width: 52%;
    height: 36px;
  }

  textarea {
    display: block;
    font:
      13px/1.5 ui-monospace,
      monospace;
    resize: vertical;
  }

  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 20px;
  }

  @container (width >= 760px) {
    .columns {
      grid-template-columns: 340px minmax(0, 1fr);
    }
  }

  .scroller {
    overflow-x: auto;
  }

  th button {
    padding: 0 4px;
    background: none;
    white-space: nowrap;
  }

  td {
    padding-inline: 8px;
  }

  td.words {
    min-width: 90px;
    overflow-wrap: anywhere;
  }

  .failed {
    color: var(--danger);
  }
`;

export const painterStyles = css`
  .canvas {
    position: relative;
    margin-top: 8px;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }

  .palette {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  .palette button {
    width: 40px;
    height: 40px;
    padding: 0;
  }

  .palette [aria-pressed='true'] {
    box-shadow: 0 0 0 3px var(--accent);
  }

  [role='gridcell'] {
    overflow: hidden;
    border: 0.5px solid #0003;
    font-size: 12px;
    cursor: crosshair;
  }

  .swatch {
    display: grid;
    place-content: center;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    color: #000;
    font-weight: 700;
  }
`;
