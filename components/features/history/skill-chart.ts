import { html, nothing, svg } from 'lit';
import { GameError } from '../../../games/core/errors.js';
import { resultOrError, type Job } from '../../../games/core/job.js';
import { openRecord } from '../../../games/core/open-record.js';
import type { Judge } from '../../../games/core/review.js';
import type { GameTypes } from '../../../games/core/rules.js';
import { BackgroundJob } from '../../platform/background-job.js';
import type { Archive } from './archive.js';
import { writeSkill } from './database.js';
import type { PastGame } from './past-game.js';
import { RECENT, type Mark, type Tally } from './tally.js';
import type { Context } from './texts.js';

const HEIGHT = 40;

type Played = Mark & { readonly tally: Tally };

export type SkillCharting<G extends GameTypes> = (
  context: Context<G>,
  archive: Archive,
) => SkillChart<G>;

/** The judge brings the chart with it, so that a game with none carries none. */
export function skillChart<G extends GameTypes>(judge: Judge<G>): SkillCharting<G> {
  return (context, archive) => new SkillChart(context, archive, judge);
}

/**
 * The skill of the latest games. A game is judged when it is first plotted, and the archive keeps
 * the answer. So earlier games have one too, and so does one whose page was closed at once.
 */
export class SkillChart<G extends GameTypes> {
  readonly #context: Context<G>;
  readonly #archive: Archive;
  readonly #judge: Judge<G>;
  readonly #job: BackgroundJob<void>;
  /** For as long as the element lasts, since storage may be off. */
  readonly #judged = new Map<string, number | null>();
  #wanted = '';

  constructor(context: Context<G>, archive: Archive, judge: Judge<G>) {
    this.#context = context;
    this.#archive = archive;
    this.#judge = judge;
    this.#job = new BackgroundJob(context.host);
  }

  /** A game with help, or on a seed that was seen before, says nothing of skill. */
  render(tallies: readonly Tally[]): unknown {
    const { t } = this.#context.locale;
    const played = tallies
      .flatMap((tally) => tally.recent.map((mark) => ({ ...mark, tally })))
      .filter(({ assisted, repeat }) => !assisted && !repeat)
      .sort((a, b) => a.time - b.time)
      .slice(-RECENT);
    void this.#judgeThose(played.filter(({ skill }) => skill === undefined));
    const skills = played
      .map((mark) => mark.skill ?? this.#judged.get(nameOf(mark.id, mark.time)))
      .filter((skill) => typeof skill === 'number');
    if (skills.length === 0) return nothing;
    const points = skills.map((skill, index) => [
      index * 10 + 5,
      3 + ((100 - skill) * (HEIGHT - 3)) / 100,
    ]);
    const dots = points.map(
      ([x, y], index) =>
        svg`<circle cx=${x} cy=${y} r="2"><title>${skills[index]}</title></circle>`,
    );
    const range = new Set([Math.min(...skills), Math.max(...skills)]);
    return html`<small>${t('recentSkill')}: ${[...range].join('–')}</small>
      <svg
        class="chart"
        role="img"
        aria-label="${t('recentSkill')}: ${skills.join(', ')}"
        viewBox="0 0 ${RECENT * 10} ${HEIGHT}"
      >
        <polyline points=${points.join(' ')} />
        ${dots}
      </svg>`;
  }

  async #judgeThose(marks: readonly Played[]): Promise<void> {
    const wanted = marks.map(({ id, time }) => nameOf(id, time)).join();
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    const games = await Promise.all(
      marks.map(({ id, tally }) => this.#archive.games(tally.player, tally.tag, tally.rules, id)),
    );
    if (wanted === this.#wanted) this.#job.start(this.#judgeEach(games.flat()));
  }

  *#judgeEach(games: readonly PastGame[]): Job<void> {
    for (const game of games) {
      const { record, time = 0 } = game.result ?? {};
      const name = nameOf(game.id, time);
      if (!record || this.#judged.has(name)) continue;
      const skill = yield* this.#skillOf(record);
      this.#judged.set(name, skill);
      this.#archive.amend(() => writeSkill(game, skill));
      this.#context.host.requestUpdate();
    }
  }

  *#skillOf(record: string): Job<number | null> {
    const { rules } = this.#context.game.definition;
    const judged = yield* resultOrError(() => this.#judge(openRecord([rules], record)));
    return judged instanceof GameError ? null : judged.skill;
  }
}

/** A game whose ending is undone may end again. */
function nameOf(id: string, endTime: number): string {
  return `${id} ${endTime}`;
}
