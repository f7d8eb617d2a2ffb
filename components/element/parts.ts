import type { ReactiveElement } from 'lit';
import type { GameTypes } from '../../games/core/rules.js';
import type { Announcer } from '../platform/announcer.js';
import type { Sound } from '../platform/sound.js';
import type { Visibility } from '../platform/visibility.js';
import type { Definition } from '../model/definition.js';
import type { ExtensionLink } from '../features/online/handshake.js';
import type { Locale } from '../platform/texts/locale.js';
import type { PageErrors } from '../platform/errors.js';
import type { PageInput } from './page-input.js';
import type { Par } from '../features/daily/par.js';
import type { Play } from '../model/controller.js';
import type { Progress } from '../features/collection/awards.js';
import type { Store } from '../platform/storage/store.js';
import type { Homework } from '../features/assignment/homework.js';
import type { Dialogs } from '../ui/dialogs.js';

/** The parts of one element, for the frame and dialogs round its game. A game's view gets less. */
export interface Parts<G extends GameTypes> {
  readonly host: ReactiveElement;
  readonly definition: Definition<G>;
  readonly input: PageInput<G>;
  readonly errors: PageErrors;
  readonly play: Play<G>;
  readonly store: Store;
  readonly progress: Progress<G>;
  readonly homework: Homework;
  readonly par: Par<G>;
  readonly online: ExtensionLink<G>;
  readonly locale: Locale;
  readonly dialogs: Dialogs;
  readonly announcer: Announcer;
  readonly sound: Sound;
  readonly visibility: Visibility;
}

/** Whether time passes: for bots, clocks and ticks. */
export function isRunning<G extends GameTypes>({ play, dialogs, visibility }: Parts<G>): boolean {
  const { screen, session } = play;
  const underWay = screen === 'playing' || (screen === 'replay' && !session.outcome);
  return underWay && !dialogs.isOpen && visibility.visible;
}
