import type { ReactiveControllerHost } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import type { GameElement } from '../../element/index.js';
import type { PageError } from '../../platform/index.js';
import {
  attributesOf,
  childrenOf,
  createGame,
  introductionOf,
  isInPython,
  LAB,
  loadElement,
  loadLanguage,
  loadOrTell,
  loadPython,
  without,
  type Embed,
} from '../site-page/index.js';

/** The real element. */
export class Preview {
  elements: Element[] = [];
  /** What the element finds wrong with its record, which only playing it through can tell. */
  errors: PageError[] = [];
  /** Where its replay stands. */
  step: number | undefined;
  readonly #host: ReactiveControllerHost;
  #shown: Embed | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  get game(): GameElement<GameTypes> {
    return this.elements.at(-1) as GameElement<GameTypes>;
  }

  /** Each change makes a new element, as a reader would meet it. Only a replay stays where it stands. */
  show(embed: Embed): void {
    const before = this.#shown;
    if (JSON.stringify(embed) === JSON.stringify(before)) return;
    this.#shown = embed;
    const { values } = embed;
    const isSameReplay = !!values.replay && values.replay === before?.values.replay;
    const game = isSameReplay ? this.game : this.#create(embed);
    const attributes = new Map([...attributesOf(without(embed, 'id')), ['storage', 'off']]);
    for (const name of game.getAttributeNames())
      if (!attributes.has(name)) game.removeAttribute(name);
    for (const [name, value] of attributes) game.setAttribute(name, value);
    game.replaceChildren(...childrenOf(values));
    void loadLanguage(game.lang);
    if (!isSameReplay) this.elements = [...introductionOf(values, 'h2'), game];
  }

  stopReplay(): void {
    this.game.watched?.stop();
    this.game.requestUpdate();
  }

  #create(embed: Embed): GameElement<GameTypes> {
    if (embed.tag === LAB) void loadOrTell(() => loadElement(LAB));
    if (isInPython(embed)) loadPython();
    const game = createGame(embed.tag, []) as GameElement<GameTypes>;
    this.errors = [];
    this.step = undefined;
    if (embed.values.replay) this.#follow(game);
    return game;
  }

  #follow(game: GameElement<GameTypes>): void {
    game.addEventListener('game-error', ({ detail }) => {
      if (game !== this.game || !isOfRecord(detail)) return;
      this.errors = [detail];
      this.#host.requestUpdate();
    });
    game.addController({
      hostUpdated: () => {
        if (game !== this.game || game.watched?.step === this.step) return;
        this.step = game.watched?.step;
        this.#host.requestUpdate();
      },
    });
  }
}

export function isOfRecord({ code }: PageError): boolean {
  return /record|wrong-game/.test(code);
}
