import { html } from 'lit';
import type { TemplateResult } from 'lit';
import type { Cell } from '../../games/core/grid.js';
import { answerShot, applyAnswer, startBattle } from '../../games/sea-battle/battle.js';
import type { Battle, SeaBattleView, Ship } from '../../games/sea-battle/types.js';
import { viewOf } from '../../games/sea-battle/view.js';
import { Alarm } from '../shared/controllers/alarm.js';
import type { SeaTable } from './messages.js';

/** After a game: a player's shots beside the expert's at the same fleet. */
export class Review {
  readonly #table: SeaTable;
  readonly #nextShot: Alarm;
  #expertShots: number | undefined;

  constructor(table: SeaTable) {
    this.#table = table;
    this.#nextShot = new Alarm(table.host);
  }

  /** Drops any earlier review. The expert fires one shot a task, so the page stays alive. */
  begin(fleet: Ship[] | null): void {
    const { definition, session, host } = this.#table;
    this.#expertShots = undefined;
    this.#nextShot.clear();
    if (!fleet) return;
    const expert = definition.bots.create('expert', session.seed);
    const fire = (battle: Battle): void =>
      this.#nextShot.set(0, () => {
        const cell = expert(viewOf(battle, 0, [])) as Cell;
        const step = applyAnswer(battle, cell, answerShot(battle, fleet, cell));
        if (!step.ok) return;
        if (!step.battle.outcome) return fire({ ...step.battle, turn: 0 });
        this.#expertShots = step.battle.outcome.score;
        host.requestUpdate();
      });
    fire({ ...startBattle(session.options), phase: 'shooting' });
  }

  render(name: string, { player, history, sunk, rules, revealed }: SeaBattleView): TemplateResult {
    const { t } = this.#table.locale;
    const fired = history.filter((shot) => shot.player === player).length;
    const row = (label: string, count: number | undefined): TemplateResult =>
      html`<tr>
        <td>${label}</td>
        <th>${count === undefined ? '…' : t('fired', { count })}</th>
      </tr>`;
    const tally = `${name}: ${t('tally', { count: sunk.length, all: rules.fleet.length })}`;
    return html`<table>
      ${row(tally, fired)}${revealed && row(t('expert'), this.#expertShots)}
    </table>`;
  }
}
