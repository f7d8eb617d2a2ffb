/** The demo site's page, as the site and the tools on it both see it. It holds no Lit and no game. */
export {
  downloadAddress,
  isBuilderAddress,
  isLocalAddress,
  isOnDisk,
  isSingleFile,
  pageAddress,
  STAGE_MAKER,
} from './addresses.js';
export {
  attributesOf,
  childrenOf,
  commentedSteps,
  commentsOf,
  embedIn,
  GRIDS,
  introductionOf,
  isInPython,
  LAB,
  OF_COMMENT,
  parametersOf,
  rowsOf,
  textElement,
  without,
  type Embed,
  type Values,
} from './embed.js';
export { createGame, gameText } from './games.js';
export { directionOf, LANGUAGES, loadLanguage, scriptOfLanguage } from './languages.js';
export { isOutdated } from './release.js';
export {
  loadElement,
  loadOrTell,
  loadPython,
  loadScript,
  LOAD_FAILED,
  textOfFile,
} from './scripts.js';
export { addHooks } from './site-feature.js';
export { OPEN_PREFERENCES, preferencesAction } from './site-menu.js';
export { siteStore } from './site-store.js';
export { followSoundChoice } from './sound-choice.js';
export { catalog as siteCatalog } from './texts.js';
