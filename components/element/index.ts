/** What the tools and the site use of this layer. */
export { frameStyles } from '../../styles/element/frame.js';
export type { GameEventMap } from './events.js';
export type {
  ElementDefinition,
  EndingCard,
  FeatureContext,
  Hooks,
  MenuAction,
} from './feature.js';
export { GameElement } from './game-element.js';
export { DailyLog, type DailyAttempt } from './progress/daily-log.js';
export { StarLog } from './progress/star-log.js';
export { readPage } from './read-page.js';
export { COMMON_CATALOGS, type ElementKey } from './texts.js';
export { waitingGame } from './waiting-game.js';
