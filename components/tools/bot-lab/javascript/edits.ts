interface Span {
  start: number;
  end: number;
}

/** Changes to a text, by its first positions, that leave each line its number. */
export class Edits {
  readonly #code: string;
  readonly #edits: (Span & { text: string })[] = [];

  constructor(code: string) {
    this.#code = code;
  }

  /** Insertions at one position come in the order in which they were made. */
  insert(at: number, text: string): void {
    this.replace({ start: at, end: at }, text);
  }

  replace({ start, end }: Span, text: string): void {
    this.#edits.push({ start, end, text: text + this.#code.slice(start, end).replace(/./g, '') });
  }

  /** Replaces what a pattern matches from a position on. */
  replaceMatch(start: number, pattern: RegExp, text: string): void {
    const [match = ''] = pattern.exec(this.#code.slice(start)) ?? [];
    this.replace({ start, end: start + match.length }, text);
  }

  apply(): string {
    let result = '';
    let copied = 0;
    const inOrder = this.#edits.toSorted((a, b) => a.start - b.start || a.end - b.end);
    for (const { start, end, text } of inOrder) {
      result += this.#code.slice(copied, start) + text;
      copied = end;
    }
    return result + this.#code.slice(copied);
  }
}
