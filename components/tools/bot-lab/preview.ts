/** The real game's element, on which a bot is watched and a failure's position is shown. */
import { openRecord } from '../../../games/core/open-record.js';
import type { GameTypes } from '../../../games/core/rules.js';
import type { GameElement } from '../../element/index.js';
import { UNGRADED } from '../../features/assignment/index.js';
import type { Exercise } from './engine/exercise.js';
import { Failure } from './engine/failure.js';
import { illegalMove } from './engine/measure.js';
import type { Run } from './engine/sandbox.js';

export type Preview = GameElement<GameTypes>;

const EVENTS = ['game-start', 'game-move', 'game-end', 'game-exit', 'game-error'];

/** One game of the exercise at its start. `game` counts from 1. */
export function gamePreview({ subject, options, seeds, level }: Exercise, game: number): Preview {
  return createPreview(subject.rules.id, { ...options, seed: seeds[game - 1], level });
}

/** The last position of a record, with the controls to step back from it. */
export function recordPreview({ subject }: Exercise, replay: string): Preview {
  const { length, stride } = openRecord([subject.rules], replay);
  return createPreview(subject.rules.id, { replay, at: Math.floor(length / stride) });
}

/** Lets a run's bot play on the preview to the end. Rejects with a `Failure` if it fails. */
export function playOnPreview(
  preview: Preview,
  { subject }: Exercise,
  game: number,
  run: Run,
  signal: AbortSignal,
): Promise<void> {
  return new Promise((resolve, reject) => {
    let ask = run.bot(game);
    let moves = 0;
    let answer: unknown;
    const fail = (error: unknown): void => {
      if (error instanceof Failure && error.place) error.record = preview.record;
      reject(error);
    };
    // The element's own menu can start the game again.
    const restart = (): void => {
      ask = run.bot(game);
      moves = 0;
    };
    // The element words the reason for a page's author; the student's comes from the rules.
    const checkLastAnswer = ({ detail }: CustomEvent<{ code: string }>): void => {
      if (detail.code !== 'bot-failed') return;
      const match = openRecord([subject.rules], preview.record);
      match.seek(match.length);
      const played = match.play(answer);
      if (!played.ok) fail(illegalMove(answer, played.reason, game, moves, run.returned(game)));
    };

    preview.bot = async (view) => {
      moves++;
      try {
        return (answer = await ask(view));
      } catch (error) {
        fail(error);
        throw error;
      }
    };
    preview.addEventListener('game-start', restart, { signal });
    preview.addEventListener('game-end', () => resolve(), { signal });
    preview.addEventListener('game-error', checkLastAnswer, { signal });
    signal.addEventListener('abort', () => {
      preview.bot = undefined;
      reject(signal.reason);
    });
  });
}

function createPreview(tag: string, properties: object): Preview {
  const preview = document.createElement(tag) as Preview;
  preview.dataset.recessLinks = '';
  preview.toggleAttribute(UNGRADED);
  // A page that listens for its own games must not take these for one of them.
  for (const type of EVENTS) preview.addEventListener(type, (event) => event.stopPropagation());
  return Object.assign(preview, properties, { storage: false, hints: false });
}
