/** What is written over the field or in a dialog. */
import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { KINDS } from '../../games/tanks/pieces.js';
import type { EnemyKind } from '../../games/tanks/pieces.js';
import type { PickupKind } from '../../games/tanks/types.js';
import { button, icon, ICONS } from '../shared/buttons.js';
import type { TankTable } from './definition.js';
import { COMMANDS } from './input/controls.js';
import { keyName } from './input/keyboard.js';
import type { Memory } from './memory.js';
import { PICKUP_ICONS } from './picture/piece-art.js';

export function titleScreen(table: TankTable, memory: Memory, start: () => void): TemplateResult {
  const { inProgress, session, locale } = table;
  const { t } = locale;
  const { preset } = session.options;
  const label = t(inProgress ? 'continue' : 'start');
  return html`<div class="over title">
    <div>
      <b class="logo">${t('title')}</b>
      <p>${t(`preset.${preset}`)} · ${t(`goal.${preset}`)}</p>
    </div>
    <div>
      <p>
        ${button({ label, icon: ICONS.play, run: start }, 'go')}
        ${inProgress ? button({ label: t('newGame'), run: () => table.newGame() }) : stageOffer(table, memory)}
      </p>
      ${legend(table, memory)}
    </div>
  </div>`;
}

export function pauseScreen({ locale: { t } }: TankTable, resume: () => void): TemplateResult {
  return html`<div class="over dim">
    <b class="logo">${t('paused')}</b>
    ${button({ label: t('continue'), icon: ICONS.play, run: resume }, 'go')}
  </div>`;
}

/** A pause under the teaching overlay, which leaves the field in sight. */
export function stepBar(table: TankTable, step: () => void, resume: () => void): TemplateResult {
  const { t } = table.locale;
  return html`<div class="steps">
    ${table.session.state.tick}
    ${button({ label: t('stepForward'), icon: ICONS.forward, run: step }, 'tool')}
    ${button({ label: t('continue'), icon: ICONS.play, run: resume }, 'tool')}
  </div>`;
}

export function tallyScreen(table: TankTable): TemplateResult {
  const heading = table.locale.t('stageCleared', { n: table.session.state.stage });
  return html`<div class="over dim"><b>${heading}</b>${tally(table)}</div>`;
}

/** The enemies destroyed in this stage, and the score so far. */
export function tally({ session, locale: { t } }: TankTable): TemplateResult {
  const { kills, score } = session.state;
  const row = (name: string, count: string, points: number): TemplateResult =>
    html`<tr>
      <th scope="row">${name}</th>
      <td>${count}</td>
      <td>${points}</td>
    </tr>`;
  const kinds = (Object.keys(kills) as EnemyKind[]).filter((kind) => kills[kind]);
  return html`<table class="tally">
    ${kinds.map((kind) => row(t(`kind.${kind}`), `× ${kills[kind]}`, kills[kind] * KINDS[kind].points))}
    ${row(t('score'), '', score)}
  </table>`;
}

/** Offers the furthest stage reached or, to whoever already starts there, the first. */
export function stageOffer(table: TankTable, memory: Memory): unknown {
  const { session, dealer, helping, locale } = table;
  const { preset, map, stage: first } = session.options;
  const stage = first === memory.stage ? 1 : memory.stage;
  const offered = preset === 'campaign' && !map && helping && session.people.length > 0;
  if (!offered || memory.stage === 1) return nothing;
  const run = (): void =>
    table.newGame({ ...dealer.plan, options: { ...dealer.plan.options, stage } });
  return button({ label: locale.t('fromStage', { n: stage }), run });
}

export function help(table: TankTable, memory: Memory): TemplateResult {
  const { t } = table.locale;
  const { map, options } = table.session.state;
  const pickups = Object.entries(PICKUP_ICONS).map(
    ([kind, path]) => html`<span>${icon(path)}${t(`pickup.${kind as PickupKind}`)}</span>`,
  );
  return html`
    <p>${t(`goal.${options.preset}`)} ${t(map ? 'help.maze' : 'help.open')}</p>
    ${map && options.enemies ? html`<p class="pickups">${pickups}</p>` : nothing}
    ${legend(table, memory)}
    <p>${t('help.gamepad')}</p>
  `;
}

function legend({ session, locale: { t } }: TankTable, { preferences }: Memory): TemplateResult {
  const key = (name: string): TemplateResult => html`<kbd>${keyName(name, t('space'))}</kbd>`;
  const rows = session.people.map((_, person, { length }) => {
    const [up, right, down, left, fire] = preferences.keys.slice(person * COMMANDS.length).map(key);
    return html`<p>
      ${length > 1 ? html`<b>${person + 1}</b>` : nothing}
      <span>${up}${left}${down}${right} ${t('drive')}</span>
      <span>${fire} ${t('fire')}</span>
    </p>`;
  });
  return html`<div class="keys">
    ${rows}
    <p><span>${key('Enter')} ${t('pause')}</span><span>${key('Esc')} ${t('exit')}</span></p>
  </div>`;
}
