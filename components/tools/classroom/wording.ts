import {
  faultWords,
  type Exercise,
  type Failure,
  type Translate as TranslateLab,
} from '../bot-lab/engine/index.js';
import { Student, type Player } from './players.js';
import type { Translate } from './texts.js';

/** The classroom's texts and the lab's, in the page's language. */
export interface Wording {
  t: Translate;
  lab: TranslateLab;
  language: string;
}

export function nameOf(player: Player, { t }: Wording): string {
  return player instanceof Student
    ? player.name
    : t('builtIn', { level: t(`level.${player.level}`) });
}

export function failureText(
  { fault }: Failure,
  player: Player,
  { subject }: Exercise,
  { lab }: Wording,
): string {
  const language = player instanceof Student ? player.source.language : 'javascript';
  return faultWords(fault, subject.name, language, lab)
    .map(([, text]) => text)
    .join(' ');
}
