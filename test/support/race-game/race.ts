/** The race's texts, styles and view. A real game has a file for each. */
import { css, html, type TemplateResult } from 'lit';
import { renderCover } from '../../../components/element/cover.js';
import type { Ending, GameView, ViewContext } from '../../../components/element/view.js';
import { TURN_BASED } from '../../../components/model/pacing.js';
import type { Change } from '../../../components/model/sessions/session.js';
import { CellGrid } from '../../../components/ui/cell-grid.js';
import type { Cell } from '../../../games/core/grid.js';
import type { Outcome } from '../../../games/core/rules.js';
import { coverStyles } from '../../../styles/element/cover.js';
import { bots, rules, type RaceTypes } from './rules.js';

const en = {
  title: 'Race',
  finish: 'Finish',
  'mode.long': 'Long race',
  'task.goal': 'Task: win with {count} or less',
  points: { one: '{count} point', other: '{count} points' },
};

const styles = css`
  ${coverStyles}

  [part='board'] {
    position: relative;
    height: 360px;
  }

  [part='cell'] {
    display: grid;
    place-items: center;
    border: 1px solid;
  }
`;

type Context = ViewContext<RaceTypes, keyof typeof en>;

export class RaceView implements GameView<RaceTypes> {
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

  cover(): unknown {
    return renderCover(this.#context);
  }

  help(): TemplateResult {
    return html`<p>Reach the finish.</p>`;
  }

  ending({ winners }: Outcome): Ending {
    return { title: `Player ${winners[0] + 1} wins`, tone: 'won' };
  }

  render(): TemplateResult {
    const cell = ({ x }: Cell): { label: string; note: string } => ({
      label: `Add ${x + 1}`,
      note: `+${x + 1}`,
    });
    return html`
      <div part="board">${this.#grid.render({ columns: 3, rows: 3, label: 'Steps', cell })}</div>
      <p part="score">${this.#points}</p>
    `;
  }

  get #points(): string {
    return this.#context.t('points', { count: this.known.total });
  }
}

/** With no feature, it can still be played and is saved. */
export const bareRace = {
  rules,
  bots,
  catalog: { name: 'race', en },
  pacing: TURN_BASED,
  people: 2,
  lowerIsBetter: true,
  styles,
  createView: (context: Context) => new RaceView(context),
} as const;
