import { css } from 'lit';
import { themed } from '../../themed.js';

const colors = themed({
  '--keyword': ['#8a2ba8', '#d9a6ff'],
  '--string': ['#17692f', '#8fdc9f'],
  '--literal': ['#9a4300', '#ffbe7a'],
});

/** Each selector starts with `.frame .editor` where it must outweigh CodeMirror's own theme. */
export const editorStyles = css`
  ${colors}

  .editor {
    position: relative;
    min-height: 340px;
    border: 1px solid var(--line);
    border-radius: var(--corner);
  }

  /* The code scrolls inside the room that the layout gives it, however long it is. */
  .frame .editor .cm-editor {
    position: absolute !important;
    inset: 0;
    border-radius: inherit;
  }

  .frame .editor .cm-focused {
    outline: 2px solid var(--accent);
  }

  .frame .editor .cm-scroller {
    overflow: auto;
    border-radius: inherit;
    font: var(--mono);
  }

  .frame .editor .cm-content {
    caret-color: var(--ink);
  }

  .frame .editor .cm-gutters {
    border: 0;
    background: var(--wash);
    color: var(--soft);
  }

  .frame .editor .cm-activeLine {
    background: none;
  }

  .frame .editor .cm-focused .cm-activeLine {
    background: color-mix(in srgb, var(--accent) 7%, transparent);
  }

  .frame .editor .cm-editor .cm-line.faulty {
    background: color-mix(in srgb, var(--danger) 10%, transparent);
    box-shadow: inset 3px 0 var(--danger);
    text-decoration-line: underline;
    text-decoration-style: wavy;
    text-decoration-color: var(--danger);
  }

  .frame .editor .cm-tooltip {
    border: 1px solid var(--soft);
    background: var(--paper);
    font: var(--mono);
  }

  /* In Firefox whatever can scroll takes the focus, and a tall font would make each line scroll. */
  .cm-tooltip li {
    overflow-y: hidden;
  }

  .frame .editor .cm-tooltip li[aria-selected] {
    background: var(--accent);
    color: var(--on-accent);
  }

  .keyword {
    color: var(--keyword);
  }

  .string {
    color: var(--string);
  }

  .literal {
    color: var(--literal);
  }

  .comment {
    color: var(--soft);
    font-style: italic;
  }

  .name {
    color: var(--accent);
    font-weight: 700;
  }

  /* Phones zoom in on smaller text. */
  @media (pointer: coarse) {
    .frame .editor .cm-scroller,
    select {
      font-size: 1.07em;
    }
  }
`;
