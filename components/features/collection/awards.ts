import type { GameTypes } from '../../../games/core/rules.js';
import { StarLog, type Award } from '../../element/progress/star-log.js';
import type { Mode } from '../../model/definition.js';
import type { Summary } from '../../ui/figures.js';
import { MOST_STARS } from './stars.js';
import type { Context } from './texts.js';

/** A mode of numbered games. */
export interface Entries<G extends GameTypes> {
  readonly mode: Mode<G> & { inMarkup?: boolean };
  /** For each entry, the number that its stars are kept under. It must never change. */
  readonly ids: readonly number[];
}

/** For each entry that has been won: its most stars, and its best score. */
export function awardsOf<G extends GameTypes>(
  { store }: Context<G>,
  { ids }: Entries<G>,
): (Award | undefined)[] {
  const won = new StarLog(store).all;
  return ids.map((id) => won.get(id));
}

/** For the mode's button. */
export function standingIn<G extends GameTypes>(
  context: Context<G>,
  entries: Entries<G>,
): string | undefined {
  const awards = awardsOf(context, entries);
  const count = awards.filter(Boolean).length;
  return count > 0 ? context.locale.t('wonOf', { count, all: awards.length }) : undefined;
}

/** For the statistics. */
export function summaryOf<G extends GameTypes>(context: Context<G>, entries: Entries<G>): Summary {
  const { t } = context.locale;
  const awards = awardsOf(context, entries);
  const stars = awards.reduce((sum, award) => sum + (award?.stars ?? 0), 0);
  return {
    figures: [
      [t('doneCount'), `${awards.filter(Boolean).length} / ${awards.length}`],
      [t('starCount'), `${stars} / ${MOST_STARS * awards.length}`],
    ],
  };
}
