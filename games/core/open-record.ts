import { GameError, quote } from './errors.js';
import { withAddedDefaults } from './options.js';
import {
  damaged,
  illegal,
  MOST_STEPS,
  MOST_WORK,
  newer,
  parseRecord,
  tooLarge,
  type Header,
} from './record.js';
import type { GameTypes, Rules } from './rules.js';
import { Timeline } from './timeline.js';

/**
 * A record's game at its start, under the edition of the rules that it was played by. This is the
 * only way in for a record. Throws a `GameError` unless it is a sound record of one of `games`.
 */
export function openRecord<G extends GameTypes>(
  games: readonly Rules<G>[],
  record: unknown,
): Timeline<G> {
  const { runs, ...header } = parseRecord(record);
  const rules = editionFor(header, gameFor(header, games));
  const timeline = start(rules, header);
  const limit = exceededLimit(
    timeline,
    runs.reduce((total, run) => total + run.count, 0),
  );
  if (limit) throw tooLarge(limit);
  for (const { step, count } of runs) {
    const moves = step.split('_');
    if (moves.length > timeline.stride) throw damaged('a step has too many moves');
    for (let repeat = 0; repeat < count; repeat++) timeline.append(moves);
  }
  const { assisted, opponents } = header.notes;
  Object.assign(timeline.notes, { assisted, opponents });
  return timeline;
}

/** A game can be played on past the limits, but its record would not open. */
export function isWithinLimits<G extends GameTypes>(timeline: Timeline<G>): boolean {
  return !exceededLimit(timeline, timeline.length / timeline.stride);
}

function exceededLimit<G extends GameTypes>(
  { rules, options }: Timeline<G>,
  steps: number,
): string | undefined {
  if (steps > MOST_STEPS) return `${MOST_STEPS} moves or ticks`;
  const work = steps * (rules.tick?.(options).work ?? 1);
  return work > MOST_WORK ? `${MOST_WORK} for ticks times atOnce` : undefined;
}

function gameFor<G extends GameTypes>({ game }: Header, games: readonly Rules<G>[]): Rules<G> {
  const rules = games.find(({ id }) => id === game);
  if (rules) return rules;
  const message =
    games.length === 1
      ? `The record is of ${quote(game)}, not of ${games[0].id}.`
      : `The record is of an unknown game, ${quote(game)}.`;
  throw new GameError('wrong-game', message);
}

function editionFor<G extends GameTypes>({ edition }: Header, latest: Rules<G>): Rules<G> {
  if (edition > latest.edition) throw newer(`edition ${edition} of the rules`);
  let rules: Rules<G> | undefined = latest;
  while (rules && rules.edition !== edition) rules = rules.previous;
  if (!rules) throw damaged(`the rules have no edition ${edition}`);
  return rules;
}

function start<G extends GameTypes>(rules: Rules<G>, { options, seed }: Header): Timeline<G> {
  const unknown = Object.keys(options).find((name) => !Object.hasOwn(rules.options, name));
  if (unknown !== undefined) throw newer(`the option ${quote(unknown)}`);
  try {
    return new Timeline(rules, withAddedDefaults(rules, options), seed);
  } catch (error) {
    throw illegal((error as Error).message);
  }
}
