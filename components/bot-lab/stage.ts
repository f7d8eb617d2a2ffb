/** The real game's element, on which a bot is watched and a failure's position is shown. */
import { parseRecord } from '../../games/core/record.js';
import type { GameTypes } from '../../games/core/rules.js';
import { Timeline } from '../../games/core/timeline.js';
import type { GameElement } from '../shared/game-element.js';
import type { Exercise } from './exercise.js';
import { Failure } from './failure.js';
import { illegalMove } from './measure.js';
import type { Sandbox } from './sandbox.js';

export type Stage = GameElement<GameTypes>;

const EVENTS = ['game-start', 'game-move', 'game-end', 'game-exit', 'game-error'];

/** One game of the exercise at its start. `game` counts from 1. */
export function gameStage({ subject, options, seeds, level }: Exercise, game: number): Stage {
  return createStage(subject.rules.id, { ...options, seed: seeds[game - 1], level });
}

/** The last position of a record, with the controls to step back from it. */
export function recordStage({ subject }: Exercise, replay: string): Stage {
  const { length, stride } = Timeline.open(subject.rules, parseRecord(replay));
  return createStage(subject.rules.id, { replay, at: Math.floor(length / stride) });
}

/** Lets the sandbox's bot play on the stage to the end. Rejects with a `Failure` if it fails. */
export function perform(
  stage: Stage,
  { subject }: Exercise,
  game: number,
  sandbox: Sandbox,
  signal: AbortSignal,
): Promise<void> {
  return new Promise((resolve, reject) => {
    let ask = sandbox.bot(game);
    let moves = 0;
    let answer: unknown;
    const fail = (error: unknown): void => {
      if (error instanceof Failure && error.place) error.record = stage.record;
      reject(error);
    };
    // The element's own menu can start the game again.
    const restart = (): void => {
      ask = sandbox.bot(game);
      moves = 0;
    };
    // The element words the reason for a page's author; the student's comes from the rules.
    const refused = (): void => {
      const match = Timeline.open(subject.rules, parseRecord(stage.record));
      match.seek(match.length);
      const played = match.play(answer);
      if (!played.ok) fail(illegalMove(answer, played.reason, game, moves));
    };

    stage.bot = async (view) => {
      moves++;
      try {
        return (answer = await ask(view));
      } catch (error) {
        fail(error);
        throw error;
      }
    };
    stage.addEventListener('game-start', restart, { signal });
    stage.addEventListener('game-end', () => resolve(), { signal });
    stage.addEventListener(
      'game-error',
      ({ detail }) => detail.code === 'bot-failed' && refused(),
      {
        signal,
      },
    );
    signal.addEventListener('abort', () => {
      stage.bot = undefined;
      reject(signal.reason);
    });
  });
}

function createStage(tag: string, properties: object): Stage {
  const stage = document.createElement(tag) as Stage;
  // A page that listens for its own games must not take these for one of them.
  for (const type of EVENTS) stage.addEventListener(type, (event) => event.stopPropagation());
  return Object.assign(stage, properties, { storage: false, hints: false });
}
