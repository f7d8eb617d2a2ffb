/** What the tools and the site use of this layer. */
export { Alarm } from './alarm.js';
export {
  camelCase,
  COMMON_ATTRIBUTES,
  defaultsOf,
  fittingOptions,
  gridAttribute,
  kebabCase,
  readAttribute,
  readAttributes,
  TEXT,
  type Attribute,
} from './attributes.js';
export { BackgroundJob } from './background-job.js';
export { publish, published } from './between-scripts.js';
export { filledChildren, gridChild, hasGridPushedOut, textOf } from './children.js';
export { copyText, shareOrCopy } from './clipboard.js';
export { localSeparator, toCsv, type Cell, type Separator } from './csv.js';
export { download } from './download.js';
export { PageErrors, type PageError } from './errors.js';
export { dispatch, OWN_PAGE, SEAT_TAKEN, SOUND_CHOSEN } from './events.js';
export { InputBoundary } from './input-boundary.js';
export { pagePath, placeOf, type Link } from './links.js';
export { listen } from './listener.js';
export { PressGuard } from './press-guard.js';
export { register } from './register.js';
export { slipsAmong } from './slips.js';
export { Store, type Slot } from './storage/store.js';
export { launch, setLaunch, setStudent, type Launch } from './storage/student.js';
export { TagElement } from './tag-element.js';
export { addLanguagePack, LANGUAGE_PACKS, type Catalog, type Message } from './texts/catalog.js';
export { Locale } from './texts/locale.js';
export { intlTag, Texts, type Slots, type Translate } from './texts/texts.js';
export { Theme } from './theme.js';
export { Visibility } from './visibility.js';
