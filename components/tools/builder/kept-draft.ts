import { embedIn, siteStore, type Embed, type Values } from '../site-page/index.js';
import { FIRST_DRAFT, sheetsInUse, type Draft } from './draft.js';
import { gamesFor, PURPOSES } from './purposes.js';

type Choices = Omit<Draft, 'sheets'>;
const SHEETS = 'builder-sheet';

/** The draft between visits. A tab writes only the values that were changed in it, and so spoils no other's. */
export class KeptDraft {
  readonly #choices = siteStore.open('builder-choices', readChoices);
  /** As this tab last read or wrote them. */
  readonly #sheets: Record<string, Values> = Object.fromEntries(siteStore.list(SHEETS, readSheet));
  #draft: Draft = { ...FIRST_DRAFT, ...this.#choices.value, sheets: { ...this.#sheets } };

  get draft(): Draft {
    return this.#draft;
  }

  /** Release 1.1.0 kept only the last address. */
  get earlierEmbed(): Embed | undefined {
    if (this.#choices.value) return undefined;
    return embedIn(new URLSearchParams(siteStore.open('builder', String).value?.slice(1)));
  }

  /** For what a link has brought. It replaces the author's own work only once they change its form. */
  visit(draft: Draft): void {
    const { sheets, ...choices } = (this.#draft = draft);
    this.#choices.save(choices);
  }

  save(draft: Draft): void {
    const before = this.#draft;
    if (draft === before) return;
    this.visit(draft);
    const changed = changedBetween(before.sheets, draft.sheets);
    if (changed.length === 0) return;
    for (const name of new Set([...changed, ...sheetsInUse(draft)]))
      this.#write(name, draft.sheets[name] ?? {});
  }

  #write(name: string, values: Values): void {
    const changed = changedBetween(this.#sheets[name] ?? {}, values);
    if (changed.length === 0) return;
    const slot = siteStore.open(`${SHEETS}:${name}`, readSheet);
    const changes = Object.fromEntries(changed.map((field) => [field, values[field]]));
    // JSON leaves out those that are now `undefined`.
    slot.save([name, { ...slot.value?.[1], ...changes }]);
    this.#sheets[name] = values;
  }
}

function changedBetween<Value>(one: Record<string, Value>, other: Record<string, Value>): string[] {
  return Object.keys({ ...one, ...other }).filter((key) => one[key] !== other[key]);
}

function readChoices(data: unknown): Choices {
  const { purpose, game, asksForBot, seed } = data as Choices;
  if (!PURPOSES.includes(purpose) || !gamesFor(purpose).includes(game)) throw new TypeError();
  return { purpose, game, asksForBot: !!asksForBot, seed: `${seed}` };
}

function readSheet(data: unknown): [name: string, values: Values] {
  const [name, values] = data as [string, Values];
  if (Object.values(values).some((value) => typeof value !== 'string')) throw new TypeError();
  return [name, values];
}
