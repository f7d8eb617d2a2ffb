/** A mode has one saved run, wherever that began. New game therefore always begins at stage 1. */
import type { TanksTypes } from '../../../games/tanks/types.js';
import type { FeatureContext } from '../../element/feature.js';
import type { Controller } from '../../model/controller.js';
import { newGameId, startGame, type Setup } from '../../model/setup.js';
import type { ArenaView } from '../view.js';

export type CampaignContext = FeatureContext<TanksTypes, string, ArenaView>;

export function isModeRun({ localGame, setup, session }: Controller<TanksTypes>): boolean {
  return !!localGame && !!setup.mode && session.options.preset === 'run' && !session.options.map;
}

/** The run that it replaces stays in My games. */
export function beginRun(game: Controller<TanksTypes>, setup: Setup, stage: number): void {
  if (stage === 1) return game.newGame(setup);
  const timeline = startGame(game.definition, { ...setup, options: { ...setup.options, stage } });
  game.takeUp(setup, { id: newGameId(), timeline, seconds: 0, draft: undefined, helped: false });
  game.proceed();
}
