/** How the online script, which is separate from the games' scripts, joins an element. */
import { html, type ReactiveController, type ReactiveElement } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import { publish, published } from '../../platform/between-scripts.js';
import { listen } from '../../platform/listener.js';
import type { Definition } from '../../model/definition.js';
import type { Locale } from '../../platform/texts/locale.js';
import type { PageError, PageErrors } from '../../platform/errors.js';
import { dispatch } from '../../platform/events.js';
import type { Play } from '../../model/controller.js';
import type { Store } from '../../platform/storage/store.js';
import type { Action } from '../../ui/buttons.js';
import type { Dialogs } from '../../ui/dialogs.js';

/** Raised by any change to `Extensible`, to what can be reached from it, or to `Extension`. */
const VERSION = 3;

export const EXTENSION = 'recess-games:extend';

const MISMATCH: PageError = {
  code: 'online-other-release',
  message:
    'Online play is off: the online script and this game’s script are from different releases. ' +
    'Use both from the same one.',
};

/** What an element lends. `host` and `definition.people` are the same in every version. */
export interface Extensible<G extends GameTypes> {
  readonly host: ReactiveElement;
  readonly definition: Definition<G>;
  readonly play: Pick<
    Play<G>,
    'session' | 'replay' | 'screen' | 'page' | 'settings' | 'setup' | 'playRemote' | 'pause'
  >;
  readonly locale: Pick<Locale, 'withCatalog'>;
  readonly dialogs: Pick<Dialogs, 'identity' | 'open' | 'close' | 'focusFront'>;
  readonly errors: Pick<PageErrors, 'tell'>;
  readonly store: Store;
  announce(text: string): void;
  /** A picture of the game's keys. */
  controls(): unknown;
}

export interface Extension {
  actions(): Action[];
  /** Shown between the toolbar and the game. */
  banner(): unknown;
  /** Whether a new game would only be offered to someone, and so lose nothing yet. */
  hasFriend?(): boolean;
  /** Calls `exit`, unless the player thinks better of it. */
  askToExit?(exit: () => void): void;
}

type Extend = <G extends GameTypes>(element: Extensible<G>) => Extension | undefined;
/** Version 1 had no number on either side. */
type Offer = (<G extends GameTypes>(
  element: Extensible<G> & { version?: number },
) => Extension | undefined) & { version?: number };

/** Extends every element, present or future. A second offer, as from a repeated script, is idle. */
export function offerExtension(extend: Extend): void {
  const offer: Offer = (element) => (element.version === VERSION ? extend : refuse)(element);
  publish(EXTENSION, published(EXTENSION) ?? Object.assign(offer, { version: VERSION }));
}

/** One element's end of the link. It accepts the offer before the first render after it is made. */
export class ExtensionLink<G extends GameTypes> implements ReactiveController {
  readonly #lend: () => Extensible<G>;
  #extension: Extension | undefined;
  #accepted = false;

  constructor(host: ReactiveElement, lend: () => Extensible<G>) {
    this.#lend = lend;
    host.addController(this);
    listen(host, window, EXTENSION, () => host.requestUpdate());
  }

  actions(): Action[] {
    return this.#extension?.actions() ?? [];
  }

  banner(): unknown {
    return this.#extension?.banner();
  }

  hasFriend(): boolean {
    return !!this.#extension?.hasFriend?.();
  }

  askToExit(exit: () => void): void {
    if (this.#extension?.askToExit) this.#extension.askToExit(exit);
    else exit();
  }

  hostUpdate(): void {
    const offer = published<Offer>(EXTENSION);
    if (!offer || this.#accepted) return;
    this.#accepted = true;
    const element = { ...this.#lend(), version: VERSION };
    this.#extension = offer.version === VERSION ? offer(element) : refuse(element);
  }
}

/** Whichever script is the newer one explains, with only what every version has. */
function refuse<G extends GameTypes>({ host, definition }: Extensible<G>): Extension | undefined {
  if (definition.people < 2) return undefined;
  dispatch(host, 'game-error', { ...MISMATCH });
  return {
    actions: () => [],
    banner: () => html`<p class="problem" role="alert" lang="en">${MISMATCH.message}</p>`,
  };
}
