import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { randomId } from '../../model/index.js';
import { camelCase, readAttributes, type PageError } from '../../platform/index.js';
import { checkField, inputOf, selectField } from '../../ui/index.js';
import { readLabOptions, SUBJECTS, type Exercise } from '../bot-lab/engine/index.js';
import { siteStore } from '../site-page/index.js';
import type { Translate } from './texts.js';

const SECONDS = { type: 'whole', min: 1, max: 3600, default: 300 } as const;

type Field = 'game' | 'preset' | 'solo' | 'games' | 'moves' | 'goal' | 'seed' | 'seconds' | 'more';
type Typed = Partial<Record<Field, string>>;

/** The exercise as the teacher types it. It is read as `<bot-lab>` reads its attributes. */
export class ExerciseForm {
  readonly #host: ReactiveElement;
  readonly #slot = siteStore.open('class', readTyped);
  #typed: Typed = this.#slot.value ?? { game: 'lines', seed: randomId() };

  constructor(host: ReactiveElement) {
    this.#host = host;
    // At once, since grades can be had again only with the same seed.
    this.#slot.save(this.#typed);
  }

  /** Differs whenever a field does. */
  get summary(): string {
    return JSON.stringify(Object.entries(this.#typed).filter(([, text]) => text));
  }

  /** `changes` override what was typed. A value that does not fit is left out, with an error. */
  read(changes: Record<string, string> = {}): {
    exercise: Exercise;
    seconds: number;
    errors: PageError[];
  } {
    const { more = '', ...fields } = this.#typed;
    const filled = Object.entries({ ...fields, ...changes }).filter(([, text]) => text.trim());
    const given = new Map([...attributesIn(more), ...filled]);
    const errors: PageError[] = [];
    const { seconds = SECONDS.default } = readAttributes({ seconds: SECONDS }, given, errors);
    given.delete('seconds');
    const lab = readLabOptions(given);
    return { exercise: lab.exercise, seconds: Number(seconds), errors: [...errors, ...lab.errors] };
  }

  render(
    { subject, options, seeds, moves }: Exercise,
    t: Translate,
    gameText: (tag: string, key: string) => string,
  ): TemplateResult {
    const { id, options: kinds } = subject.rules;
    const { values: presets } = kinds.preset as { values: readonly string[] };
    const text = (field: Field, label: string, usual: unknown = ''): TemplateResult =>
      html`<label class="field ${field}">
        <span>${label}</span>
        <input
          placeholder=${`${usual}`}
          autocomplete="off"
          spellcheck="false"
          .value=${live(this.#typed[field] ?? '')}
          @input=${(event: Event) => this.#set(field, inputOf(event).value)}
        />
      </label>`;
    const games = SUBJECTS.map(({ name, rules }) => [name, gameText(rules.id, 'title')] as const);
    const rules = presets.map((preset) => [preset, gameText(id, `preset.${preset}`)] as const);
    return html`
      ${selectField(t('whichGame'), games, subject.name, (game) => this.#changeGame(game))}
      ${selectField(t('preset'), rules, options.preset, (preset) => this.#set('preset', preset))}
      ${'solo' in options ? checkField(t('onlyShoot'), !!options.solo, (on) => this.#set('solo', `${on}`)) : nothing}
      ${text('games', t('games'), seeds.length)}
      ${subject.limit ? text('moves', t(subject.rules.tick ? 'mostTicks' : 'mostMoves'), moves) : nothing}
      ${text('goal', t('goal'), t('noGoal'))} ${text('seed', t('secretSeed'))}
      ${text('seconds', t('seconds'), SECONDS.default)} ${text('more', t('more'), 'level="expert"')}
    `;
  }

  #set(field: Field, text: string): void {
    this.#typed[field] = text;
    this.#slot.save(this.#typed);
    this.#host.requestUpdate();
  }

  /** One game's rules and goal mean nothing in another. */
  #changeGame(game: string): void {
    const { seed = '', seconds = '' } = this.#typed;
    this.#typed = { seed, seconds };
    this.#set('game', game);
  }
}

function readTyped(data: unknown): Typed {
  return Object.fromEntries(
    Object.entries(data as object).map(([field, text]) => [field, `${text}`]),
  );
}

/** The browser does the parsing, in a document where nothing loads or runs. */
function attributesIn(text: string): [string, string][] {
  const holder = new DOMParser().parseFromString(`<p ${text}>`, 'text/html').querySelector('p');
  // An open quotation mark swallows the tag. As a name, the text is then refused like any other.
  if (!holder) return [[text, '']];
  return [...holder.attributes].map(({ name, value }) => [camelCase(name), value]);
}
