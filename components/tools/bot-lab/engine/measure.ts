/** Plays a bot through an exercise. Every match stays in the page; a bot gets only its views. */
import type { GameTypes, Level } from '../../../../games/core/rules.js';
import { Timeline } from '../../../../games/core/timeline.js';
import { gradeOfScore } from '../../../features/assignment/index.js';
import { inspect } from '../protocol/index.js';
import type { Exercise } from './exercise.js';
import { Failure, type Returned } from './failure.js';
import { nextTask } from './next-task.js';
import type { AsyncBot, Run } from './sandbox.js';
import { summarize, type Summary } from './summary.js';

const SLICE_MS = 10;

interface GameResult {
  seed: string;
  score: number;
  record: string;
}

export interface Measurement extends Summary {
  games: GameResult[];
  /** From 0 to 1, which is a pass. `null` where there is no task. */
  grade: number | null;
}

export interface Contender {
  /** How many of its games may be under way at once. */
  lanes: number;
  /** `game` counts from 1. */
  bot(game: number, lane: number): AsyncBot;
  /** Gives an illegal move its line. */
  returned?: Run['returned'];
}

/** `onProgress` hears the share done, from 0 to 1. Rejects with a `Failure` if the bot fails. */
export async function measure(
  exercise: Exercise,
  { lanes, bot, returned }: Contender,
  onProgress: (share: number) => void,
): Promise<Measurement> {
  const { subject, seeds, moves = Infinity, goal, isGraded } = exercise;
  const games: GameResult[] = [];
  let wins = 0;
  let done = 0;
  const runLane = async (lane: number): Promise<void> => {
    for (let index = lane; index < seeds.length; index += lanes) {
      const ask = bot(index + 1, lane);
      let left = 1;
      const advance = (share: number): void => {
        left -= share;
        onProgress((done += share) / seeds.length);
      };
      const askAndAdvance: AsyncBot = (view) => {
        advance(1 / moves);
        return ask(view);
      };
      const match = await playGame(exercise, index + 1, askAndAdvance, returned);
      const score = subject.score(match.view(0));
      games[index] = { seed: seeds[index], score, record: match.record };
      if (match.outcome?.winners.includes(0)) wins++;
      advance(left);
    }
  };
  await Promise.all(Array.from({ length: lanes }, (_, lane) => runLane(lane)));
  const summary = summarize(games.map(({ score }) => score));
  const grade = goal ? gradeOfScore(subject, summary.mean, goal) : wins / games.length;
  return { ...summary, games, grade: isGraded ? grade : null };
}

/** A game of ticks would spend most of its time waiting for messages, so several share the wait. */
export function lanesFor({ subject }: Exercise): number {
  return subject.rules.tick ? 10 : 1;
}

/** A built-in level, which thinks in the page and so gives way to it between slices of work. */
export function builtIn(
  { subject, seeds }: Exercise,
  level: Level,
  signal: AbortSignal,
): Contender {
  let sliceEnd = 0;
  return {
    lanes: 1,
    bot(game) {
      // Not the game's own seed, from which the opponent draws its fleet.
      const bot = subject.bots.create(level, `bot ${seeds[game - 1]}`);
      return async (view) => {
        if (performance.now() > sliceEnd) {
          await nextTask();
          signal.throwIfAborted();
          sliceEnd = performance.now() + SLICE_MS;
        }
        return bot(view);
      };
    },
  };
}

async function playGame(
  exercise: Exercise,
  game: number,
  bot: AsyncBot,
  returned: Contender['returned'],
): Promise<Timeline<GameTypes>> {
  const { subject, options, seeds, moves = Infinity, level } = exercise;
  const seed = seeds[game - 1];
  const match = new Timeline(subject.rules, options, seed);
  const opponent = subject.bots.create(level, seed);
  match.notes.assisted = true;
  if (!subject.passiveReply && subject.rules.players(options) > 1) {
    match.notes.opponents.push({ player: 1, level, revision: subject.bots.revisions[level] });
  }
  const letOpponentPlay = (): void => {
    while (!match.outcome && match.turn !== 0) {
      const reply = match.play(subject.passiveReply?.(match.view(0)) ?? opponent(match.view(1)));
      if (!reply.ok) throw new Error(`The opponent's move was refused: ${reply.reason}.`);
    }
  };
  try {
    letOpponentPlay();
    for (let move = 1; move <= moves && !match.outcome; move++) {
      const answer = await bot(match.view(0));
      const played = match.play(answer);
      if (!played.ok) throw illegalMove(answer, played.reason, game, move, returned?.(game));
      letOpponentPlay();
    }
  } catch (error) {
    // A failure in the worker ends every lane, and belongs to one of them.
    if (error instanceof Failure && error.place?.game === game) error.record = match.record;
    throw error;
  }
  return match;
}

export function illegalMove(
  answer: unknown,
  reason: string,
  game: number,
  move: number,
  returned: Returned = { text: inspect(answer) },
): Failure {
  return new Failure({ type: 'illegal', reason, ...returned }, { game, move });
}
