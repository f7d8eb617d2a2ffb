import { html, nothing, type TemplateResult } from 'lit';
import { isShortcut } from '../platform/keys.js';
import { button } from '../ui/buttons.js';
import { checkField } from '../ui/fields.js';
import { COMMANDS } from './input/controls.js';
import { DEFAULT_KEYS, keyName, rebind } from './input/keyboard.js';
import type { Memory, Preferences } from './memory.js';
import type { Context } from './texts.js';

/** The slow speed, and a field for each key that takes whichever is pressed in it. */
export class PreferencesForm {
  readonly #context: Context;
  readonly #preferences: Memory['preferences'];
  /** The field in which a key that cannot be bound was the last one pressed. */
  #refusedAt: number | undefined;
  #lastKey: string | undefined;

  constructor(context: Context, { preferences }: Memory) {
    this.#context = context;
    this.#preferences = preferences;
  }

  render(): TemplateResult {
    const { t } = this.#context;
    const row = (name: (typeof COMMANDS)[number], command: number): TemplateResult => {
      const indexes = [command, COMMANDS.length + command];
      const refused = indexes.some((index) => index === this.#refusedAt);
      return html`<span>${t(name)}</span>${indexes.map((index) => this.#keyField(index))}
        ${refused ? html`<small class="refusal" role="alert">${t('keyReserved')}</small>` : nothing}`;
    };
    return html`
      ${checkField(t('slow'), this.#preferences.value.slow, (slow) => this.#prefer({ slow }))}
      <details>
        <summary>${t('keys')}</summary>
        <p>${t('rebind')}</p>
        <p class="bindings">
          <i></i>${[1, 2].map((n) => html`<b>${t('player', { n })}</b>`)} ${COMMANDS.map(row)}
        </p>
        ${button({ label: t('resetKeys'), run: () => this.#prefer({ keys: DEFAULT_KEYS }) })}
      </details>
    `;
  }

  #keyField(index: number): TemplateResult {
    const { t } = this.#context;
    const player = t('player', { n: Math.floor(index / COMMANDS.length) + 1 });
    // Tab and Esc leave. Shift is taken when it is let go, as it may begin Shift+Tab.
    const onDown = (event: KeyboardEvent): void => {
      this.#lastKey = event.code;
      if (!['Shift', 'Tab', 'Escape'].includes(event.key)) this.#bind(index, event);
    };
    const onUp = (event: KeyboardEvent): void => {
      if (event.key === 'Shift' && event.code === this.#lastKey) this.#bind(index, event);
      this.#lastKey = undefined;
    };
    return html`<input
      readonly
      aria-label="${player}: ${t(COMMANDS[index % COMMANDS.length])}"
      aria-invalid=${index === this.#refusedAt}
      .value=${keyName(this.#preferences.value.keys[index], t)}
      @keydown=${onDown}
      @keyup=${onUp}
      @focus=${() => this.#showRefusal(undefined)}
    />`;
  }

  #bind(index: number, event: KeyboardEvent): void {
    const keys = !isShortcut(event) && rebind(this.#preferences.value.keys, index, event.code);
    // Here even Enter is a key to bind, and must not act on the dialog.
    if (!isShortcut(event)) event.stopPropagation();
    this.#showRefusal(keys ? undefined : index);
    if (!keys) return;
    event.preventDefault();
    this.#prefer({ keys });
  }

  #showRefusal(index: number | undefined): void {
    this.#refusedAt = index;
    this.#context.host.requestUpdate();
  }

  #prefer(change: Partial<Preferences>): void {
    this.#preferences.update((latest) => ({ ...latest, ...change }));
  }
}
