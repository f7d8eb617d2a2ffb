import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { GameTypes } from '../../../games/core/rules.js';
import type { GameElement } from '../../element/index.js';
import { PLAYER_COLORS } from '../../tank-arena/pieces/index.js';
import { button, icon, ICONS } from '../../ui/index.js';
import { createGame } from '../site-page/index.js';
import { Student, type Player } from './players.js';
import { RoundRobin } from './round-robin.js';
import {
  gamesOf,
  standingsOf,
  type PlayedGame,
  type Ranked,
  type Tournament,
} from './standings.js';
import { nameOf, type Wording } from './wording.js';

const MOST_ROWS = 18;
/** The text is sized to the rows, and with fewer would be huge. */
const FEWEST_ROWS = 8;

/** A tournament's standings, sized to fill a screen. A row opens that player's games. */
export class Scoreboard {
  readonly tournament: Tournament;
  readonly #host: ReactiveElement;
  #opened: Player | undefined;
  #watched: { played: PlayedGame; game: HTMLElement } | undefined;

  constructor(host: ReactiveElement, tournament: Tournament) {
    this.#host = host;
    this.tournament = tournament;
  }

  /** `controls` stay in sight on a full screen. */
  render(title: string, controls: unknown, theme: string, wording: Wording): TemplateResult {
    const { t, lab } = wording;
    const { tournament } = this;
    const standings = standingsOf(tournament, wording);
    const best = standings[0].score || 1;
    const columns = Math.ceil(standings.length / MOST_ROWS);
    const rows = Math.max(FEWEST_ROWS, Math.ceil(standings.length / columns));
    const row = ({
      player,
      rank,
      name,
      score,
      figure,
      detail,
      hasFailed,
    }: Ranked): TemplateResult =>
      html`<li>
        <button
          class="${player instanceof Student ? 'student' : 'built-in'} ${score ? `rank-${rank}` : ''}"
          .style=${`--share: ${(100 * (score ?? 0)) / best}%`}
          @click=${() => this.#open(player)}
        >
          <span class="rank">${score === undefined ? '' : rank}</span>
          <span class="name">${name}</span>
          ${hasFailed ? html`<span class="failed" role="img" aria-label=${t('fault')}>⚠</span>` : nothing}
          <b>${figure}</b>
          <small>${detail}</small>
        </button>
      </li>`;
    const legend =
      tournament instanceof RoundRobin
        ? t('pointsLegend')
        : lab('method', { count: tournament.exercise.seeds.length });
    return html`<section class="scoreboard" .style=${`--columns: ${columns}; --rows: ${rows}`}>
      <div class="row">
        <h3>${title}</h3>
        ${controls}
        ${document.fullscreenEnabled ? button({ label: t('fullScreen'), icon: ICONS.fullScreen, run: () => this.#toggleFullScreen() }, 'tool') : nothing}
      </div>
      <ol>
        ${repeat(standings, ({ player }) => player, row)}
      </ol>
      <small>${legend} ${t('pressRow')}</small>
      <dialog
        class=${tournament.exercise.subject.name}
        aria-labelledby="opened"
        @close=${() => this.#forget()}
      >
        ${this.#opened && this.#renderGames(this.#opened, theme, wording)}
      </dialog>
    </section>`;
  }

  #renderGames(player: Player, theme: string, wording: Wording): TemplateResult {
    const { t } = wording;
    const watched = this.#watched;
    const entry = (played: PlayedGame): TemplateResult => {
      const { title, result, problem, record } = played;
      return html`<li>
        <button
          aria-disabled=${!record || nothing}
          @click=${() => record && this.#watch(played, record, theme)}
        >
          ${icon(ICONS.play)}<span class="name">${title}</span><b>${result}</b>
        </button>
        ${problem ? html`<p class="failed">${problem}</p>` : nothing}
      </li>`;
    };
    const { title, names } = watched?.played ?? {};
    const own = nameOf(player, wording);
    // A match's title has the names already.
    const heading = !title ? own : names ? title : `${own} · ${title}`;
    return html`<div class="heading">
        ${watched && button({ label: t('back'), icon: ICONS.back, run: () => this.#open(player) }, 'tool')}
        <b id="opened">${heading}</b>
        ${button({ label: t('close'), icon: ICONS.close, run: () => this.#dialog.close() }, 'tool')}
      </div>
      ${names && this.#renderSeats(names, wording)}
      ${
        watched?.game ??
        html`<ul>
          ${gamesOf(this.tournament, player, wording).map(entry)}
        </ul>`
      }`;
  }

  /** A replay knows its players only by number, and in tanks by colour. */
  #renderSeats(names: string[], { t }: Wording): TemplateResult {
    const hasColors = this.tournament.exercise.subject.name === 'tanks';
    const seat = (name: string, index: number): TemplateResult =>
      html`<span>
        ${hasColors ? html`<i .style=${`background: ${PLAYER_COLORS[index]}`}></i>` : nothing}
        ${t('seat', { number: index + 1 })} <b>${name}</b>
      </span>`;
    return html`<p class="seats">${names.map(seat)}</p>`;
  }

  async #open(player: Player): Promise<void> {
    this.#opened = player;
    this.#watched = undefined;
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    const dialog = this.#dialog;
    if (!dialog.open) dialog.showModal();
    dialog.querySelector<HTMLElement>('li button')?.focus();
  }

  async #watch(played: PlayedGame, replay: string, theme: string): Promise<void> {
    const attributes = Object.entries({ replay, at: '0', theme, storage: 'off' });
    const game = createGame(
      this.tournament.exercise.subject.rules.id,
      attributes,
    ) as GameElement<GameTypes>;
    this.#watched = { played, game };
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    await game.updateComplete;
    // A replay opens paused, and only its own button plays it.
    const play = game.renderRoot.querySelector(`.replay [d="${ICONS.play}"]`)?.closest('button');
    play?.focus();
    play?.click();
  }

  #forget(): void {
    this.#opened = this.#watched = undefined;
    this.#host.requestUpdate();
  }

  #toggleFullScreen(): void {
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : this.#section.requestFullscreen());
  }

  get #section(): HTMLElement {
    return this.#host.renderRoot.querySelector('.scoreboard') as HTMLElement;
  }

  get #dialog(): HTMLDialogElement {
    return this.#section.querySelector('dialog') as HTMLDialogElement;
  }
}
