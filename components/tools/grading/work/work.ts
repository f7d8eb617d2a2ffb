/** What a student hands in: a game's record, or a bot's code. */
import { readLabel } from '../../../features/assignment/index.js';
import { withoutLabel, type Source } from '../../bot-lab/engine/index.js';
import type { CodeLanguage } from '../../bot-lab/protocol/index.js';
import { LAB } from '../../site-page/index.js';

export type Label = NonNullable<ReturnType<typeof readLabel>>;

export interface RecordWork {
  /** It may be damaged. */
  readonly record: string;
  readonly label?: Label | undefined;
}

export interface CodeWork extends Source {
  readonly label?: Label | undefined;
}

export type Work = RecordWork | CodeWork;

const MARKUP = /^\s*<(!doctype|html|p|div|pre)\b/i;
const PYTHON_BOT = /^def\s+bot\s*\(/m;
const JAVASCRIPT_BOT = /\bfunction\s+bot\s*\(|\b(const|let|var)\s+bot\s*=/;

export function isRecord(work: Work): work is RecordWork {
  return 'record' in work;
}

export function isCode(work: Work): work is CodeWork {
  return 'code' in work;
}

/** Each once, and with its label if it has one anywhere: a link and its text are one record. */
export function distinct(works: readonly Work[]): Work[] {
  const byText = new Map<string, Work>();
  for (const work of works) {
    const text = isRecord(work) ? work.record : work.code.trim();
    if (!byText.get(text)?.label) byText.set(text, work);
  }
  return [...byText.values()];
}

/** Else it is a helper or a note. A bot may also be an unnamed function on a line's start. */
export function mayBeBot({ code }: CodeWork): boolean {
  return [PYTHON_BOT, JAVASCRIPT_BOT, /^(export default |async )*(\w+|\(.*\)) *=>/m].some((bot) =>
    bot.test(code),
  );
}

export function labelledName(works: readonly Work[]): string {
  return works.find(({ label }) => label?.student)?.label?.student ?? '';
}

export function codeWork(text: string, language: CodeLanguage): CodeWork {
  return { code: withoutLabel(text), language, label: readLabel(text) };
}

/** Code that was pasted into a text box, a form or a text file. */
export function codeIn(typed: string): CodeWork | undefined {
  if (!typed.includes('bot')) return undefined;
  const text = (MARKUP.test(typed) ? textOfMarkup(typed) : typed).replaceAll('\u00a0', ' ');
  const { embed, 'code-language': language } = readLabel(text)?.values ?? {};
  if (language === 'python' || PYTHON_BOT.test(text)) return codeWork(text, 'python');
  return embed === LAB || JAVASCRIPT_BOT.test(text) ? codeWork(text, 'javascript') : undefined;
}

/** In a document where nothing loads or runs. Canvas puts a heading over what was typed. */
function textOfMarkup(markup: string): string {
  const lines = markup.replace(/(<br\s*\/?>|<\/p>|<\/div>)[\r\n]*/gi, '$1\n');
  const { body } = new DOMParser().parseFromString(lines, 'text/html');
  for (const node of body.querySelectorAll('h1, script, style')) node.remove();
  return body.textContent.trim();
}
