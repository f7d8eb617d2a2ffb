import MiniSearch from 'minisearch';

interface Section {
  /** Its address, from the manual's folder. */
  readonly id: string;
  readonly page: string;
  readonly title: string;
  /** Those that its tables define, between spaces. */
  readonly names: string;
  readonly text: string;
  readonly weight: number;
}

/** What sections.js defines. */
declare const recessManual: Section[];

const MOST_RESULTS = 10;
/** The characters of an excerpt, before and after the start of what was found. */
const [BEFORE, AFTER] = [40, 100];

/** Finds sections of the manual as the reader types. */
export class Search {
  readonly #form: HTMLFormElement;
  readonly #input: HTMLInputElement;
  readonly #base: string;
  #index?: Promise<MiniSearch<Section>>;

  /** `base` is the address of any file in the manual's folder. */
  constructor(form: HTMLFormElement, base: string) {
    this.#form = form;
    this.#input = form.querySelector('input') as HTMLInputElement;
    this.#base = base;
  }

  listen(): void {
    const form = this.#form;
    this.#input.oninput = this.#input.onfocus = (): unknown => this.#search();
    form.onsubmit = async (event): Promise<void> => {
      event.preventDefault();
      await this.#search();
      form.querySelector<HTMLElement>('.found a')?.click();
    };
    form.onkeydown = ({ key }): void => {
      if (key === 'Escape') this.#show('');
    };
    // Also on a result, which may be on this page.
    addEventListener('click', ({ target }) => target !== this.#input && this.#show(''));
  }

  async #search(): Promise<void> {
    try {
      const index = await (this.#index ??= loadIndex(new URL('sections.js', this.#base).href));
      const query = this.#input.value.trim().toLowerCase();
      const found = find(index, query);
      const items = found.map(([section, word]) => this.#itemOf(section, word));
      this.#show(query && (found.length > 0 ? 'Best matches' : 'Nothing was found.'), items);
    } catch {
      this.#index = undefined;
      this.#show('The search could not be loaded. Check the connection.');
    }
  }

  /** With no status, nothing. */
  #show(status: string, items: Element[] = []): void {
    const panel = this.#form.querySelector('.found') as HTMLElement;
    const [line, list] = panel.children;
    panel.hidden = !status;
    line.textContent = status;
    list.replaceChildren(...items);
  }

  #itemOf({ id, page, title, text }: Section, word: string): Element {
    const heading = element('b', page === title ? page : `${page}: ${title}`);
    const link = element('a', heading, excerptOf(text, word));
    link.href = new URL(id, this.#base).href;
    return element('li', link);
  }
}

/** A page on disk can fetch nothing, but it can run a script. */
async function loadIndex(src: string): Promise<MiniSearch<Section>> {
  await new Promise((onload, onerror) =>
    document.head.append(Object.assign(element('script'), { src, onload, onerror })),
  );
  const fields = ['page', 'title', 'names', 'text'];
  const index = new MiniSearch<Section>({ fields, storeFields: [...fields, 'weight'] });
  index.addAll(recessManual);
  return index;
}

/** Each section with the words to show it by. */
function find(index: MiniSearch<Section>, query: string): [Section, string][] {
  // A name such as `game-end` is made of common words, so it counts most where it stands whole.
  const hasWhole = ({ text }: Section): boolean => text.toLowerCase().includes(query);
  const defines = ({ title, names }: Section): boolean =>
    `${title} ${names}`.toLowerCase().split(/[ .]/).includes(query);
  const stored = (id: string): Section => ({ ...index.getStoredFields(id), id }) as Section;
  const weightOf = (section: Section): number =>
    section.weight * (defines(section) ? 20 : hasWhole(section) ? 3 : 1);
  const results = index.search(query, {
    prefix: true,
    fuzzy: 0.15,
    boost: { page: 2, title: 4 },
    boostDocument: (id) => weightOf(stored(id)),
  });
  return results
    .slice(0, MOST_RESULTS)
    .map(({ id, terms }) => [stored(id), hasWhole(stored(id)) ? query : terms[0]]);
}

function excerptOf(text: string, word: string): Element {
  const at = text.toLowerCase().indexOf(word);
  if (at < 0) return element('span', `${text.slice(0, BEFORE + AFTER)}…`);
  const before =
    at > BEFORE ? `…${text.slice(at - BEFORE, at).replace(/^\S* /, '')}` : text.slice(0, at);
  const end = at + word.length;
  return element(
    'span',
    before,
    element('mark', text.slice(at, end)),
    `${text.slice(end, at + AFTER)}…`,
  );
}

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}
