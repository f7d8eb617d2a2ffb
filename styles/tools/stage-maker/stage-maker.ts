import { css } from 'lit';

/** The whole page fits the screen: the maze takes what the controls leave. */
export const stageMakerStyles = css`
  :host {
    --direction: ltr;
  }

  .frame[dir='rtl'] {
    --direction: rtl;
    direction: rtl;
  }

  [dir='rtl'] .top a {
    scale: -1 1;
  }

  .workshop {
    --maze: min(100cqw - 16px, max(100svh - 268px, 260px));
    display: grid;
    grid-template: 'top' 1fr 'maze' 'brushes' 'verdict' 'actions' / 100%;
    gap: 4px;
    min-height: 100dvh;
    padding: 2px 8px max(8px, 25vh - 46vw);
    background: var(--paper);
    touch-action: manipulation;
  }

  .workshop[hidden] {
    display: none;
  }

  .top {
    display: flex;
    grid-area: top;
    align-self: start;
    align-items: center;
    margin-inline: -6px;
  }

  .top a {
    display: grid;
    flex: none;
    place-items: center;
    border-radius: 10px;
    color: inherit;
  }

  h2 {
    flex: 1;
    min-width: 0;
    margin: 0;
    font-size: 1.13em;
    line-height: 1.1;
  }

  h2:focus-visible {
    outline: none;
  }

  .top a,
  .tool {
    width: 44px;
    height: 44px;
  }

  .verdict {
    display: grid;
    grid-area: verdict;
    align-content: center;
    min-height: 2.5em;
    color: var(--soft);
    font-size: 0.93em;
    line-height: 1.25;
    text-align: center;
    text-wrap: balance;
  }

  p {
    white-space: pre-line;
  }

  .verdict p {
    margin: 0;
  }

  .fault,
  .won {
    color: var(--danger);
    font-weight: 600;
  }

  .won {
    color: var(--ink);
  }

  .won .icon {
    width: 1.2em;
    height: 1.2em;
    margin-inline-end: 4px;
    fill: #ffd23e;
    vertical-align: bottom;
  }

  .actions {
    display: flex;
    grid-area: actions;
    gap: 8px;
  }

  .actions button {
    flex: 1 1 auto;
    min-height: 48px;
    padding-inline: 8px;
    font-size: 1.07em;
  }

  /* The way back has a row under the test game's toolbar, unless the window is wide. */
  ::part(edit) {
    flex: 1 0 100%;
    order: 1;
    min-height: 44px;
    margin-bottom: -2px;
    color: var(--accent);
  }

  @media (width >= 35em) {
    ::part(edit) {
      flex: none;
      order: 0;
      margin-block: 0;
      margin-inline: 12px auto;
    }
  }

  dialog {
    width: min(24em, 100vw - 24px);
    max-width: none;
    padding: 16px;
  }

  dialog h3 {
    margin: 0;
    padding-inline-end: 36px;
    font-size: 1.2em;
  }

  dialog .tool {
    position: absolute;
    top: 6px;
    inset-inline-end: 6px;
  }

  dialog [role='status'] {
    min-height: 1.4em;
    margin: 6px 0;
    font-weight: 600;
  }

  dialog input {
    width: 100%;
    height: 44px;
    padding: 0 8px;
    border: 1px solid var(--soft);
    border-radius: 8px;
    background: none;
    direction: ltr;
  }

  dialog small {
    display: block;
    margin-top: 8px;
  }

  @media (orientation: landscape) and (width >= 35em) {
    .workshop {
      --maze: min(100cqw - 20em, max(100svh - 16px, 260px), 60em);
      grid-template:
        'maze top' auto
        'maze brushes' auto
        'maze verdict' 1fr
        'maze actions' auto
        / var(--maze) minmax(0, 25em);
      place-content: center;
      column-gap: 12px;
      padding: 8px;
    }
  }
`;
