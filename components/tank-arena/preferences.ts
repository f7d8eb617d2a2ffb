import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { button } from '../shared/buttons.js';
import { checkField } from '../shared/fields.js';
import type { TankTable } from './definition.js';
import { COMMANDS } from './input/controls.js';
import { DEFAULT_KEYS, isShortcut, keyName, rebind } from './input/keyboard.js';
import type { Memory } from './memory.js';

/** The slow speed, and a field for each key that takes whichever is pressed in it. */
export function preferencesForm(
  { locale: { t }, host }: TankTable,
  memory: Memory,
): TemplateResult {
  const { keys, slow } = memory.preferences;
  const prefer: Memory['prefer'] = (change) => {
    memory.prefer(change);
    host.requestUpdate();
  };
  const keyField = (command: number, person: number): TemplateResult => {
    const index = person * COMMANDS.length + command;
    const take = (event: KeyboardEvent): void => {
      const rebound = !isShortcut(event) && !event.shiftKey && rebind(keys, index, event.code);
      if (!rebound) return;
      event.preventDefault();
      prefer({ keys: rebound });
    };
    return html`<input
      readonly
      aria-label="${t('player', { n: person + 1 })}: ${t(COMMANDS[command])}"
      .value=${keyName(keys[index], t('space'))}
      @keydown=${take}
    />`;
  };
  return html`
    ${checkField(t('slow'), slow, (on) => prefer({ slow: on }))}
    <details>
      <summary>${t('keys')}</summary>
      <p>${t('rebind')}</p>
      <p class="bindings">
        <i></i>${[1, 2].map((n) => html`<b>${t('player', { n })}</b>`)}
        ${COMMANDS.map((name, command) => html`<span>${t(name)}</span>${keyField(command, 0)}${keyField(command, 1)}`)}
      </p>
      ${button({ label: t('resetKeys'), run: () => prefer({ keys: DEFAULT_KEYS }) })}
    </details>
  `;
}
