import { css } from 'lit';
import { themed } from '../../themed.js';

const colors = themed({ '--caution': ['#8a5300', '#f3c36b'] });

/** For all the demo site's tools, on top of the games' own frame and controls. */
export const toolStyles = css`
  ${colors}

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
    font-size: 1.07em;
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
    height: 2.25em;
  }

  textarea {
    display: block;
    font:
      0.87em/1.5 ui-monospace,
      monospace;
    resize: vertical;
  }

  progress {
    accent-color: var(--accent);
  }

  dialog {
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper);
    color: inherit;
  }

  dialog::backdrop {
    background: #0b102099;
  }
`;
