/** The state of a game in words: for the strip above the field, and for screen readers. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Level, Outcome } from '../../games/core/rules.js';
import { hasStages } from '../../games/tanks/plan.js';
import { isAtRest } from '../../games/tanks/state.js';
import type { TanksEvent, TanksState } from '../../games/tanks/types.js';
import { SECOND } from '../../games/tanks/units.js';
import type { Context, Translate } from './texts.js';

type Reading = [
  name: 'score' | 'enemies' | 'lives' | 'stage' | 'wave' | 'time',
  value: string | number,
];

export function stageWord({ options }: TanksState): 'stage' | 'wave' {
  return options.preset === 'waves' ? 'wave' : 'stage';
}

/** Whom a duel is against: the computer at that level, or with none a person. */
export function versus(level: Level | undefined, t: Translate): string {
  return level ? t('againstComputer', { level: t(`wits.${level}`) }) : t('mode.duel.detail');
}

function readings(state: TanksState): Reading[] {
  const { preset, enemies, ticks } = state.options;
  const all: (Reading | false)[] = [
    preset !== 'duel' && ['score', state.score],
    enemies > 0 && ['enemies', state.enemiesLeft],
    ['lives', state.seats.map(({ lives }) => lives).join(' : ')],
    hasStages(state.options) && [stageWord(state), state.stage],
    ticks > 0 && ['time', Math.ceil((ticks - state.tick) / SECOND)],
  ];
  return all.filter((reading) => !!reading);
}

export function renderStatus(context: Context): TemplateResult {
  const { session, replay, t } = context;
  // Only a replay shows it here: a game has a dialog for its ending.
  const outcome = replay && session.outcome && describeOutcome(context, session.outcome);
  // A duel has no points: its score is the lives that each side has left.
  const score = session.options.preset === 'duel' ? 'lives' : 'score';
  const items = readings(session.state).map(
    ([name, value]) =>
      html`<span part=${name === score ? 'score' : nothing}
        >${t(name)} <b translate="no">${value}</b></span
      >`,
  );
  return html`<div part="status">
    ${items}${outcome ? html`<strong class="outcome" role="status">${outcome}</strong>` : nothing}
  </div>`;
}

export function describeState({ session, t }: Context): string {
  return readings(session.state)
    .map(([name, value]) => `${t(name)} ${value}`)
    .join(', ');
}

export function describeOutcome({ session, t }: Context, outcome: Outcome): string {
  const { people, options } = session;
  const [winner] = outcome.winners;
  const wonDuel = options.preset === 'duel' && winner !== undefined;
  if (outcome.reason === 'cleared' && options.stages === 1 && options.preset !== 'waves')
    return t('stageCleared', { n: options.stage });
  if (wonDuel && people.length !== 1) return t('wins', { n: winner + 1 });
  const reason = wonDuel && winner === people[0] ? 'cleared' : outcome.reason;
  return t(`end.${reason}` as 'end.cleared');
}

/** Only what changes the course of a game: speech could not keep up with every shot. */
export function describeEvent(context: Context, event: TanksEvent): string | undefined {
  const { t } = context;
  switch (event.type) {
    case 'enemy-destroyed':
      return `${t('enemies')} ${context.session.state.enemiesLeft}`;
    case 'pickup-taken':
      return t(`pickup.${event.kind}`);
    case 'stage-cleared':
      // The last one is announced as the victory, and a wave by the start of the next.
      return !isAtRest(context.session.state) ? undefined : t('stageCleared', { n: event.stage });
    case 'boss-warned':
      return `${t(`kind.${event.kind}`)}!`;
    case 'player-lost':
    case 'stage-started':
      return describeState(context);
    default:
      return undefined;
  }
}
