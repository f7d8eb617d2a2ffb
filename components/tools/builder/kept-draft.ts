import { embedIn, siteStore, type Embed, type Values } from '../site-page/index.js';
import { FIRST_DRAFT, type Draft } from './draft.js';
import { gamesFor, PURPOSES } from './purposes.js';

type Choices = Omit<Draft, 'sheets'>;
const SHEETS = 'builder-sheet';

/** The draft between visits. Each sheet is an item of its own, so a second tab spoils no other work. */
export class KeptDraft {
  readonly #choices = siteStore.open('builder-choices', readChoices);
  /** As this tab last read or wrote it. */
  #draft: Draft = {
    ...FIRST_DRAFT,
    ...this.#choices.value,
    sheets: Object.fromEntries(siteStore.list(SHEETS, readSheet)),
  };

  get draft(): Draft {
    return this.#draft;
  }

  /** Release 1.1.0 kept only the last address. */
  get earlierEmbed(): Embed | undefined {
    if (Object.keys(this.#draft.sheets).length > 0) return undefined;
    return embedIn(new URLSearchParams(siteStore.open('builder', String).value?.slice(1)));
  }

  /** `isOwn` is false for a link that has only been opened, which must not replace the author's work. */
  save(draft: Draft, isOwn: boolean): void {
    const { sheets, ...choices } = draft;
    const before = this.#draft.sheets;
    if (draft === this.#draft) return;
    this.#choices.save(choices);
    this.#draft = isOwn ? draft : { ...choices, sheets: before };
    for (const name of isOwn ? Object.keys({ ...before, ...sheets }) : []) {
      if (JSON.stringify(before[name]) !== JSON.stringify(sheets[name]))
        siteStore.open(`${SHEETS}:${name}`, readSheet).save([name, sheets[name] ?? {}]);
    }
  }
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
