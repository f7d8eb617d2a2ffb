/** One labelled control for each value. An empty field shows what the element will take instead. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LEVELS } from '../../../games/core/rules.js';
import { COUNT } from '../../features/assignment/index.js';
import { camelCase, type Attribute } from '../../platform/index.js';
import { checkField, inputOf, selectField } from '../../ui/index.js';
import { GRIDS, LAB, LANGUAGES, OF_COMMENT, without } from '../site-page/index.js';
import type { Context, Labels } from './context.js';
import { asText, kindsOf, read } from './reading.js';
import { textIn, type Key } from './texts.js';

const PARAGRAPHS = ['instructions', 'caption', 'comment', 'starter'];
const LONG_LINES = ['heading', 'right', 'wrong', 'marks', 'answer', 'replay'];

export function renderField(context: Context, name: string): TemplateResult {
  const { t, draft, embed, shown, set } = context;
  const kind: Attribute | undefined =
    name === 'count' ? COUNT : kindsOf(draft.game, embed.tag === LAB)[name];
  const label = labelOf(context, name);
  const error = errorAt(context, name);
  const value = shown[name] ?? '';
  const { inForce } = read(without(embed, name));
  const fallback = asText(inForce[name] ?? kind?.default);
  // A snippet says no more than it has to.
  const choose = (chosen: string): void => set({ [name]: chosen === fallback ? '' : chosen });

  if (kind?.type === 'switch')
    return checkField(label, (value || fallback) === 'on', (on) => choose(asText(on)), error);
  const choices = kind && choicesOf(kind);
  if (!choices) return renderText(context, name, kind?.type === 'whole', fallback);
  const all = new Set([...(fallback ? [] : ['']), ...choices, value || fallback]);
  const named = [...all].map(
    (choice) => [choice, choice ? nameOf(context, name, choice) : t('unset')] as const,
  );
  return selectField(label, named, value || fallback, choose, error);
}

export function errorAt({ faults }: Context, name: string): string | undefined {
  return faults.find(({ field }) => field === name)?.message;
}

export function renderError(error: string | undefined): unknown {
  return error ? html`<p class="problem" role="alert">${error}</p>` : nothing;
}

function renderText(
  context: Context,
  name: string,
  isNumber: boolean,
  fallback: string,
): TemplateResult {
  const { t, shown, set } = context;
  const error = errorAt(context, name);
  const value = live(shown[name] ?? '');
  const type = (event: Event): void => set({ [name]: inputOf(event).value }, name);
  const role = OF_COMMENT.exec(name)?.[1] ?? name;
  const placeholder = textIn(t, `example.${role}`) ?? fallback;
  const isParagraph = PARAGRAPHS.includes(role);
  const control = isParagraph
    ? html`<textarea
        class=${name}
        rows=${name === 'starter' ? 6 : 2}
        spellcheck=${name !== 'starter'}
        placeholder=${placeholder}
        .value=${value}
        @input=${type}
      ></textarea>`
    : html`<input
        inputmode=${isNumber ? 'numeric' : 'text'}
        autocomplete="off"
        aria-invalid=${!!error}
        placeholder=${placeholder}
        .value=${value}
        @input=${type}
      />`;
  return html`<label class="field ${isParagraph || LONG_LINES.includes(role) ? 'long' : ''}">
      <span>${labelOf(context, name)}</span>${control}
    </label>
    ${renderError(error)}`;
}

export function labelOf({ t, gameText, draft, embed }: Labels, name: string): string {
  const [, role, step] = OF_COMMENT.exec(name) ?? [];
  if (role) return t(`field.${role}At` as Key, { step });
  if (GRIDS.includes(name)) return t('painting');
  const place = embed.tag === LAB ? 'lab' : draft.purpose;
  const own = textIn(t, `field.${name}.${place}`) ?? textIn(t, `field.${name}`);
  return own ?? gameText(camelCase(name));
}

function choicesOf(kind: Attribute): readonly string[] | undefined {
  if (kind.type === 'choice') return kind.values;
  if (kind.type === 'demo') return ['off', ...LEVELS];
  return kind.type === 'whole' && kind.min === 1 && kind.max === 2 ? ['1', '2'] : undefined;
}

/** A choice with no text, such as a number or a pasted mistake, goes by its value. */
function nameOf({ t, gameText }: Context, field: string, choice: string): string {
  if (field === 'lang') return Reflect.get(LANGUAGES, choice) ?? choice;
  const key = `${field === 'demo' && choice !== 'off' ? 'level' : field}.${choice}`;
  return textIn(t, key) ?? textIn(gameText, key) ?? choice;
}
