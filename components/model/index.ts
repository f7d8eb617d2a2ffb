/** What the tools and the site use of this layer. */
export type { Definition } from './definition.js';
export { setupOf } from './modes.js';
export { playOut } from './play-out.js';
export {
  datedGame,
  dateOf,
  fixedSeed,
  hasBotPartner,
  isDaily,
  modeNamed,
  localDate,
  opponentsOf,
  randomId,
  readSetup,
  rulesOf,
  seedOf,
  startGame,
  type Setup,
} from './setup.js';
