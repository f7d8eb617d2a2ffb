/**
 * The element for the race. A real game has a file for each part, under `components/<tag>/`. The
 * build reads three by name: `definition.ts`, `element.ts` and `index.ts`.
 */
import { html, type TemplateResult } from 'lit';
import type { Definition } from '../../../components/model/definition.js';
import { GameElement } from '../../../components/element/game-element.js';
import { Texts } from '../../../components/platform/texts/texts.js';
import { catalog as shared } from '../../../components/element/texts.js';
import { addLanguagePack } from '../../../components/platform/texts/catalog.js';
import { register } from '../../../components/platform/register.js';
import { TURN_BASED } from '../../../components/model/pacing.js';
import type { Change } from '../../../components/model/sessions/session.js';
import { CellGrid } from '../../../components/ui/cell-grid.js';
import type { Ending, GameView, ViewContext } from '../../../components/element/view.js';
import type { Outcome } from '../../../games/core/rules.js';
import { bots, rules, type RaceTypes } from './rules.js';

const en = {
  title: 'Race',
  finish: 'Finish',
  'mode.long': 'Long race',
  points: { one: '{count} point', other: '{count} points' },
};
const ru = {
  title: 'Гонка',
  finish: 'Цель',
  points: {
    one: '{count} очко',
    few: '{count} очка',
    many: '{count} очков',
    other: '{count} очка',
  },
};
const zh = { title: '竞赛', finish: '目标', points: '{count} 分' };

type Context = ViewContext<RaceTypes, keyof typeof en>;

export const definition: Definition<RaceTypes> = {
  rules,
  bots,
  texts: new Texts({ name: 'race', en }, shared),
  pacing: TURN_BASED,
  modes: [{ name: 'long', options: { preset: 'long' } }],
  people: 2,
  lowerIsBetter: true,
};

class RaceView implements GameView<RaceTypes> {
  readonly #context: Context;
  readonly #grid: CellGrid;

  constructor(context: Context) {
    this.#context = context;
    this.#grid = new CellGrid(context.host, {
      activate: ({ x }) => context.session.submit({ add: x + 1 }),
    });
  }

  get known(): RaceTypes['view'] {
    return this.#context.session.view(0);
  }

  changed({ type }: Change<RaceTypes>): void {
    if (type === 'move') this.#context.announce(this.#points);
  }

  pace(): number {
    return 5;
  }

  help(): TemplateResult {
    return html`<p>Reach the finish.</p>`;
  }

  ending({ winners }: Outcome): Ending {
    return { title: `Player ${winners[0] + 1} wins`, tone: 'won' };
  }

  render(): TemplateResult {
    const cell = ({ x }: { x: number }): { label: string } => ({ label: `Add ${x + 1}` });
    return html`
      <div part="board" style="position: relative; height: 360px">
        ${this.#grid.render({ columns: 3, rows: 3, label: 'Steps', cell })}
      </div>
      <p part="score">${this.#points}</p>
    `;
  }

  get #points(): string {
    return this.#context.t('points', { count: this.known.total });
  }
}

/** This comment goes into `custom-elements.json`. */
export class RaceGame extends GameElement<RaceTypes> {
  static {
    this.describe(definition);
  }

  constructor() {
    super((context) => new RaceView(context));
  }
}

addLanguagePack('ru', { race: ru });
addLanguagePack('zh', { race: zh });
register(rules.id, RaceGame);
