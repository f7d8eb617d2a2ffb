import {
  faultWords,
  type Exercise,
  type Failure,
  type Translate as TranslateLab,
} from '../bot-lab/engine/index.js';
import type { CodeLanguage } from '../bot-lab/protocol/index.js';
import { LIMITS, type Refusal } from './refusal.js';
import type { Translate } from './texts.js';

/** This page's texts, the lab's and each game's, in the page's language. */
export interface Wording {
  readonly t: Translate;
  readonly lab: TranslateLab;
  readonly language: string;
  game(tag: string, key: string): string;
}

export function refusalText({ message, detail }: Refusal, t: Translate): string {
  return t(message, { ...LIMITS, detail });
}

export function failureText(
  { fault }: Failure,
  language: CodeLanguage,
  { subject }: Exercise,
  { lab }: Wording,
): string {
  return faultWords(fault, subject.name, language, lab)
    .map(([style, text], at, all) => (style === 'code' && all[at + 1] ? `${text} –` : text))
    .join(' ');
}
