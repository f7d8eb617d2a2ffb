import MiniSearch from 'minisearch';

interface Section {
  /** Its address, from the manual's folder. */
  readonly id: string;
  readonly page: string;
  readonly title: string;
  readonly text: string;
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
    const at = Math.max(0, text.toLowerCase().indexOf(word));
    const start = at > BEFORE ? text.indexOf(' ', at - BEFORE) + 1 : 0;
    const excerpt = `${start > 0 ? '…' : ''}${text.slice(start, at + AFTER)}…`;
    const link = element('a', element('b', page === title ? page : `${page}: ${title}`), excerpt);
    link.href = new URL(id, this.#base).href;
    return element('li', link);
  }
}

/** A page on disk can fetch nothing, but it can run a script. */
async function loadIndex(src: string): Promise<MiniSearch<Section>> {
  await new Promise((onload, onerror) =>
    document.head.append(Object.assign(element('script'), { src, onload, onerror })),
  );
  const fields = ['page', 'title', 'text'];
  const index = new MiniSearch<Section>({ fields, storeFields: fields });
  index.addAll(recessManual);
  return index;
}

/** Each section with the words to show it by. */
function find(index: MiniSearch<Section>, query: string): [Section, string][] {
  // A name such as `game-end` is made of common words, so it counts most where it stands whole.
  const hasWhole = (text: unknown): boolean => `${text}`.toLowerCase().includes(query);
  const results = index.search(query, {
    prefix: true,
    fuzzy: 0.15,
    boost: { page: 2, title: 3 },
    boostDocument: (_id, _term, section) => (hasWhole(section?.text) ? 5 : 1),
  });
  return results
    .slice(0, MOST_RESULTS)
    .map(({ id, page, title, text, terms }) => [
      { id, page, title, text },
      hasWhole(text) ? query : terms[0],
    ]);
}

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}
