import { addHooks, STAGE_MAKER } from '../tools/site-page/index.js';
import { t } from './texts.js';

/** Puts the way to the stage maker among the buttons of a game's start screen. */
export function offerStageMaker(game: Element): void {
  const run = (): void => location.assign(STAGE_MAKER.fragment);
  addHooks(game, () => ({
    choices: () => [{ label: t('build'), detail: t('build.detail'), run }],
  }));
}
