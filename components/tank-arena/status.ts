/** The state of a game in words: for the strip above the field, and for screen readers. */
import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { Outcome } from '../../games/core/rules.js';
import type { TanksEvent, TanksState } from '../../games/tanks/types.js';
import { SECOND } from '../../games/tanks/units.js';
import type { TankTable } from './definition.js';

type Reading = [name: 'score' | 'enemies' | 'lives' | 'stage' | 'time', value: string | number];

function readings(state: TanksState): Reading[] {
  const { preset, enemies, ticks, map } = state.options;
  const all: (Reading | false)[] = [
    ['score', state.score],
    enemies > 0 && ['enemies', state.enemiesLeft],
    ['lives', state.seats.map(({ lives }) => lives).join(' : ')],
    preset === 'campaign' && !map && ['stage', state.stage],
    ticks > 0 && ['time', Math.ceil((ticks - state.tick) / SECOND)],
  ];
  return all.filter((reading) => !!reading);
}

export function renderStatus({ session, locale }: TankTable): TemplateResult {
  const items = readings(session.state).map(
    ([name, value]) =>
      html`<span part=${name === 'score' ? name : nothing}
        >${locale.t(name)} <b>${value}</b></span
      >`,
  );
  return html`<div part="status">${items}</div>`;
}

export function describeState({ session, locale }: TankTable): string {
  return readings(session.state)
    .map(([name, value]) => `${locale.t(name)} ${value}`)
    .join(', ');
}

export function describeOutcome({ session, locale }: TankTable, outcome: Outcome): string {
  const { people, options } = session;
  const [winner] = outcome.winners;
  const wonDuel = options.preset === 'duel' && winner !== undefined;
  if (wonDuel && people.length !== 1) return locale.t('wins', { n: winner + 1 });
  const reason = wonDuel && winner === people[0] ? 'cleared' : outcome.reason;
  return locale.t(`end.${reason}` as 'end.cleared');
}

/** Only what changes the course of a game: speech could not keep up with every shot. */
export function describeEvent(table: TankTable, event: TanksEvent): string | undefined {
  const { t } = table.locale;
  switch (event.type) {
    case 'enemy-destroyed':
      return `${t('enemies')} ${table.session.state.enemiesLeft}`;

    case 'pickup-taken':
      return t(`pickup.${event.kind}`);
    case 'stage-cleared':
      return t('stageCleared', { n: event.stage });
    case 'player-lost':
    case 'stage-started':
      return describeState(table);
    default:
      return undefined;
  }
}
