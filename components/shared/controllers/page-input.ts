import type { ReactiveController, ReactiveElement } from 'lit';
import { GameError } from '../../../games/core/errors.js';
import { parseRecord } from '../../../games/core/record.js';
import type { GameTypes } from '../../../games/core/rules.js';
import { Timeline } from '../../../games/core/timeline.js';
import { attributesOf, kebabCase, readAttribute } from '../attributes.js';
import type { Attribute, Settings } from '../attributes.js';
import type { Definition } from '../definition.js';
import { linkedRecords } from '../links.js';
import type { Links } from '../links.js';
import { deal, readPlan } from '../plan.js';
import type { Plan } from '../plan.js';
import { listen } from './listener.js';

export interface Problem {
  code: string;
  message: string;
}

/** All that the page asks of an element, with each bad value replaced by its default. */
export interface Wishes {
  settings: Settings & Record<string, unknown>;
  plan: Plan;
  /** A record to watch that came in the page's address. */
  linkedReplay: string | undefined;
  problems: Problem[];
}

/** Gathers attributes, properties, a `<pre>` child and the page's address. */
export class PageInput<G extends GameTypes> implements ReactiveController {
  readonly attributes: Record<string, Attribute>;
  readonly #host: ReactiveElement;
  readonly #definition: Definition<G>;
  readonly #given = new Map<string, unknown>();
  readonly #observer = new MutationObserver(() => this.#touch());
  #link: Links | undefined;
  #linkShown: Links | undefined;
  #stale = true;

  constructor(host: ReactiveElement, definition: Definition<G>) {
    this.#host = host;
    this.#definition = definition;
    this.attributes = attributesOf(definition);
    host.addController(this);
    this.#observer.observe(host, { childList: true, characterData: true, subtree: true });
    listen(host, window, 'hashchange', () => {
      // A jump to one of the page's own anchors must not end a linked game.
      const link = linkedRecords(host);
      if (link.replay || link.challenge || !location.hash) this.#link = link;
      this.#touch();
    });
  }

  hostConnected(): void {
    this.#touch();
  }

  hostUpdated(): void {
    // A page's listener may have set something during this update, when Lit takes no requests.
    if (this.#stale) this.#host.requestUpdate();
    // A link names its element in a fragment that the browser cannot scroll to by itself.
    if (this.#link === this.#linkShown) return;
    this.#linkShown = this.#link;
    if (this.#link?.replay || this.#link?.challenge) this.#host.scrollIntoView({ block: 'center' });
  }

  /** Only a leading `<pre>` is a grid: after a self-closed tag, the page's own may follow. */
  get grid(): { name: string; text: string } | undefined {
    const name = Object.keys(this.attributes).find((key) => this.attributes[key].type === 'grid');
    const first = [...this.#host.childNodes].find(
      (node) => node.nodeType !== Node.COMMENT_NODE && node.textContent?.trim(),
    );
    if (!name || !(first instanceof HTMLPreElement)) return undefined;
    // Rich-text editors break the lines of a `<pre>` with `<br>`.
    const parts = [...first.childNodes].map((node) =>
      node.nodeName === 'BR' ? '\n' : node.textContent,
    );
    return { name, text: parts.join('') };
  }

  set(name: string, value: unknown): void {
    if (value === undefined || value === null) this.#given.delete(name);
    else this.#given.set(name, value);
    this.#touch();
  }

  /** What the page gave for one attribute, if that is good. */
  get(name: string): unknown {
    return this.#given.has(name)
      ? attempt([], () => this.#read(name, this.#given.get(name)))
      : undefined;
  }

  /** The page's wishes, if they may have changed since the last call. */
  take(): Wishes | undefined {
    if (!this.#stale) return undefined;
    this.#stale = false;
    const problems: Problem[] = [];
    const { grid } = this;
    const given = new Map<string, unknown>([
      ...(grid ? [[grid.name, grid.text] as const] : []),
      ...this.#given,
    ]);
    const options: Plan['options'] = {};
    const settings = {} as Wishes['settings'];
    for (const name in this.attributes) {
      const value = given.has(name)
        ? attempt(problems, () => this.#read(name, given.get(name)))
        : undefined;
      if (!(name in this.#definition.rules.options))
        settings[name] = value ?? this.attributes[name].default;
      else if (value !== undefined) options[name] = value;
    }
    const { seed, players, level } = settings;
    let plan = this.#playable({ options, seed: seed as Plan['seed'], players, level }, problems);

    if (this.#host.isConnected) this.#link ??= linkedRecords(this.#host);
    const { replay, challenge } = this.#link ?? {};
    if (challenge)
      plan = attempt(problems, () => this.#accept(challenge, plan, settings.hints)) ?? plan;
    return { settings, plan, linkedReplay: replay, problems };
  }

  #touch(): void {
    this.#stale = true;
    this.#host.requestUpdate();
  }

  #read(name: string, value: unknown): unknown {
    return readAttribute(name, this.attributes[name], value);
  }

  /** Options that are good alone may not fit together: drops them until the rest do. */
  #playable(plan: Plan, problems: Problem[]): Plan {
    try {
      deal(this.#definition, plan);
      return plan;
    } catch (error) {
      const names = Object.keys(plan.options);
      if (!(error instanceof GameError) || names.length === 0) throw error;
      const { code, message, option = '' } = error;
      problems.push({ code, message: message.replace(option, kebabCase(option)) });
      const culprit = names.includes(option) && option;
      const rest = Object.entries(plan.options).filter(([name]) => culprit && name !== culprit);
      return this.#playable({ ...plan, options: Object.fromEntries(rest) }, problems);
    }
  }

  /** On a graded page a challenge changes no rule, nor a seed that the page has set. */
  #accept(challenge: string, plan: Plan, unlocked: boolean): Plan {
    const { options, seed, notes } = Timeline.open(this.#definition.rules, parseRecord(challenge));
    if (!unlocked) return { ...plan, seed: plan.seed ?? seed };
    const players = this.#definition.rules.players(options) - notes.opponents.length;
    const level = notes.opponents[0]?.level ?? plan.level;
    return readPlan(this.#definition, { options, seed, players, level });
  }
}

/** Runs something that may meet bad input, and notes the problem if it does. */
export function attempt<Result>(problems: Problem[], run: () => Result): Result | undefined {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    problems.push(error);
    return undefined;
  }
}
