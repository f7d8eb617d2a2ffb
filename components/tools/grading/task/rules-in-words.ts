/** A game's rules and a task's terms, in the words of the game's own settings. */
import { resolveOptions, type Option } from '../../../../games/core/options.js';
import type { GameTypes } from '../../../../games/core/rules.js';
import { opponentsOf, type Definition } from '../../../model/index.js';
import type { Wording } from '../wording.js';
import type { Task } from './task.js';

type Options = GameTypes['options'];
type Departure = [name: string, value: unknown];

export function departures(options: object, from: object): Departure[] {
  return Object.entries(options).filter(
    ([name, value]) => `${value}` !== `${Reflect.get(from, name)}`,
  );
}

export function usualOptions({ rules }: Definition<GameTypes>, { preset }: Options): Options {
  return resolveOptions(rules, { preset });
}

export function optionInWords(
  { rules }: Definition<GameTypes>,
  [name, value]: Departure,
  { t, game }: Wording,
): string {
  const { type }: Option = Reflect.get(rules.options, name);
  const figures = [value].flat().join(' ');
  const words = {
    choice: () => game(rules.id, `${name}.${value}`),
    switch: () => t(value ? 'yes' : 'no'),
    grid: () => (typeof value === 'string' ? value : t(value ? 'ownGrid' : 'no')),
    whole: () => figures,
    list: () => figures,
  };
  // A field's label may say what 0 means.
  const label = value === 0 ? game(rules.id, name) : game(rules.id, name).replace(/ ?[(（]0.*/, '');
  return t('term', { name: label, value: words[type]() });
}

/** The preset, and each option that departs from it. */
export function rulesInWords(
  definition: Definition<GameTypes>,
  options: Options,
  wording: Wording,
): string[] {
  const own = departures(options, usualOptions(definition, options));
  return [['preset', options.preset] as Departure, ...own].map((option) =>
    optionInWords(definition, option, wording),
  );
}

export function levelInWords(level: string, { t }: Wording): string {
  return t('term', { name: t('level'), value: t(`level.${level as 'easy'}`) });
}

export function taskInWords(task: Task, wording: Wording): string[] {
  const { t, game } = wording;
  const { definition, options, goal, isGraded, count, exercise } = task;
  const term = (name: 'seed' | 'games' | 'mode', value: unknown): string =>
    t('term', { name: t(`field.${name}`), value: `${value}` });
  const own = (): string[] => {
    if (exercise) {
      const hasOpponent = definition.rules.players(options) > 1 && !exercise.subject.passiveReply;
      return [
        ...(hasOpponent ? [levelInWords(exercise.level, wording)] : []),
        term('games', exercise.seeds.length),
      ];
    }
    const { mode, seed } = task.setup;
    return [
      ...opponentsOf(definition, task.setup, options).map(({ level }) =>
        levelInWords(level, wording),
      ),
      mode
        ? term('mode', game(definition.rules.id, `mode.${mode}`))
        : term('seed', seed ?? t('anySeed')),
    ];
  };
  const aim =
    `${exercise ? 'mean' : 'goal'}${definition.lowerIsBetter ? 'AtMost' : 'AtLeast'}` as const;
  const grading = isGraded ? [goal ? t(aim, { goal }) : t('toWin'), t(`counts.${count}`)] : [];
  return [...rulesInWords(definition, options, wording), ...own(), ...grading];
}
