import { html } from 'lit';
import { button, type Action } from './buttons.js';
import type { Dialogs } from './dialogs.js';

/** A dialog of actions, which closes as one is chosen. */
export function openList(dialogs: Dialogs, title: () => string, actions: () => Action[]): void {
  const item = (action: Action): unknown =>
    button({
      ...action,
      run: () => {
        dialogs.close();
        action.run();
      },
    });
  dialogs.open(() => ({
    title: title(),
    body: html`<div class="list">${actions().map(item)}</div>`,
  }));
}
