/** Why a bot failed, in words: for the lab's status, and for a class's table. */
import type { CodeLanguage } from '../protocol/index.js';
import type { Key, Translate } from '../texts.js';
import type { Fault } from './failure.js';
import { NEEDED_POLICY, TRUSTED_TYPE } from './frame.js';
import type { GameName } from './lessons.js';
import { SECONDS_PER_MOVE } from './sandbox.js';

export type Phrase = readonly [style: 'strong' | 'plain' | 'code', text: string];

const MOVE_SHAPES: Record<CodeLanguage, Record<GameName, string>> = {
  javascript: {
    lines: '{ from: { x, y }, to: { x, y } }',
    'sea-battle': '{ x, y } / { fleet: [{ x, y, length, vertical }] }',
    tanks: "{ drive: 'up', fire: true }",
  },
  python: {
    lines: '{"from": {"x": 0, "y": 0}, "to": {"x": 1, "y": 0}}',
    'sea-battle':
      '{"x": 0, "y": 0} / {"fleet": [{"x": 0, "y": 0, "length": 4, "vertical": False}]}',
    tanks: '{"drive": "up", "fire": True}',
  },
};

export function faultWords(
  fault: Fault,
  game: GameName,
  language: CodeLanguage,
  t: Translate,
): Phrase[] {
  const { line } = fault;
  const where: Phrase[] = line ? [['strong', t('errorAt', { line })]] : [];
  switch (fault.type) {
    case 'threw': {
      const { text, lack } = fault;
      const why: Phrase[] = lack
        ? [['plain', t(`lack.${lack.kind}`, { name: `${lack.name}` })]]
        : [];
      return [where[0] ?? ['strong', t('problem')], ['code', text], ...why];
    }
    case 'illegal': {
      const { reason, text } = fault;
      return [
        ...where,
        ['strong', t('illegal', { reason })],
        ['plain', t(`reason.${reason}` as Key, { shape: MOVE_SHAPES[language][game] })],
        ['code', text],
      ];
    }
    case 'blocked':
      return [
        ['plain', t('blocked')],
        ['code', NEEDED_POLICY[language]],
        ['plain', t('blockedTypes')],
        ['code', TRUSTED_TYPE],
      ];
    case 'no-python':
      return [
        ['plain', t('no-python')],
        ['code', '<script src="python.js" defer></script>'],
      ];
    default:
      return [...where, ['plain', t(fault.type, { seconds: SECONDS_PER_MOVE })]];
  }
}
