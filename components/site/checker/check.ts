import { GameError } from '../../../games/core/errors.js';
import { openRecord } from '../../../games/core/match.js';
import { resolveOptions } from '../../../games/core/options.js';
import { LEVELS } from '../../../games/core/rules.js';
import type { GameTypes, Outcome } from '../../../games/core/rules.js';
import type { Timeline } from '../../../games/core/timeline.js';
import { bots as seaBattleBots } from '../../../games/sea-battle/bots/index.js';
import { rules as seaBattleRules } from '../../../games/sea-battle/rules.js';
import type { SeaBattleView } from '../../../games/sea-battle/types.js';
import { kebabCase } from '../../shared/attributes.js';
import { GAMES } from '../games.js';

export interface Passed {
  tag: string;
  rules: string;
  seed: string;
  verdict: 'won' | 'lost' | 'draw' | 'limit' | 'unfinished';
  score: number | undefined;
  /** Or ticks. */
  moves: number;
  assisted: boolean;
  /** Sea Battle only. `move` is the first that the computer would not have made. */
  computer?: { finding: 'genuine' | 'altered' | 'other-revision' | 'absent'; move?: number };
}

export interface Failed {
  verdict: 'failed';
  code: string;
  message: string;
}

const SHELF = [...GAMES.values()].map(({ rules }) => rules);

/** Replays a record, yielding the fraction done after each move so that the caller can breathe. */
export function* check(record: string): Generator<number, Passed | Failed> {
  if (!record) return { verdict: 'failed', code: 'no-record', message: '' };
  try {
    const timeline = openRecord(SHELF, record);
    const computer =
      timeline.rules.id === seaBattleRules.id ? yield* checkComputer(timeline) : undefined;
    while (timeline.position < timeline.length) {
      timeline.forward();
      yield timeline.position / timeline.length;
    }
    return {
      tag: timeline.rules.id,
      rules: describeRules(timeline),
      seed: timeline.seed,
      verdict: verdictOf(timeline.outcome),
      score: timeline.outcome?.score,
      moves: Math.floor(timeline.length / timeline.stride),
      assisted: timeline.notes.assisted,
      computer,
    };
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    return { verdict: 'failed', code: error.code, message: error.message };
  }
}

/** The record holds the computer's moves too, so a forger could make it play badly. */
function* checkComputer(timeline: Timeline<GameTypes>): Generator<number, Passed['computer']> {
  const opponent = timeline.notes.opponents.find(({ player }) => player === 1);
  if (!opponent) return { finding: 'absent' };
  const { player, level, revision } = opponent;
  if (revision !== seaBattleBots.revision || !LEVELS.includes(level))
    return { finding: 'other-revision' };
  const bot = seaBattleBots.create(level, timeline.seed);
  while (timeline.position < timeline.length) {
    const { position, rules } = timeline;
    const due =
      timeline.turn === player && !timeline.outcome && bot(timeline.view(player) as SeaBattleView);
    timeline.forward();
    if (due && rules.write(due) !== rules.write(timeline.moveAt(position)))
      return { finding: 'altered', move: position + 1 };
    yield timeline.position / timeline.length;
  }
  return { finding: 'genuine' };
}

/** From the first player's side. */
function verdictOf(outcome: Outcome | null): Passed['verdict'] {
  if (!outcome) return 'unfinished';
  if (outcome.winners.includes(0)) return 'won';
  if (['move-limit', 'time'].includes(outcome.reason)) return 'limit';
  return outcome.reason === 'draw' ? 'draw' : 'lost';
}

/** The preset, each option that departs from it, and the opponent, as a page would write them. */
function describeRules({ rules, options, notes }: Timeline<GameTypes>): string {
  const usual: Record<string, unknown> = resolveOptions(rules, { preset: options.preset });
  const changes = Object.entries(options)
    .filter(([name, value]) => `${value}` !== `${usual[name]}`)
    .map(
      ([name, value]) =>
        `${kebabCase(name)}=${[value].flat().join(Reflect.get(rules.options, name).type === 'grid' ? '/' : ',')}`,
    );
  return [options.preset, ...changes, ...notes.opponents.map(({ level }) => `level=${level}`)].join(
    ' ',
  );
}
