import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import { refreshRemembered } from '../../platform/storage/remembered.js';
import { button } from '../../ui/buttons.js';
import { renderFigures } from '../../ui/figures.js';
import { fileButton } from '../../ui/file-input.js';
import type { Archive } from './archive.js';
import { addProgress, saveProgress, type Added } from './backup.js';
import { MOST_BYTES, readProgress, type Refusal } from './progress-file.js';
import type { Context } from './texts.js';

const COUNTS = {
  games: 'games',
  days: 'dailyResults',
  stars: 'starCount',
  others: 'otherItems',
} as const;

/** Save to a file, Load a file, and what came of that. */
export class BackupPanel<G extends GameTypes> {
  readonly #context: Context<G>;
  readonly #archive: Archive;
  readonly #player: string;
  readonly #loaded: () => Promise<void>;
  #news: Added | Refusal | 'loading' | undefined;

  constructor(context: Context<G>, archive: Archive, player: string, loaded: () => Promise<void>) {
    this.#context = context;
    this.#archive = archive;
    this.#player = player;
    this.#loaded = loaded;
  }

  render(): TemplateResult {
    const { store, locale } = this.#context;
    const { t } = locale;
    if (!store.enabled) return html`<p><small>${t('notKept')}</small></p>`;
    const save = (): void => void saveProgress(store, this.#archive, this.#player);
    const load = ([file]: File[]): void => void (file && this.#load(file));
    return html`<div class="backup">
        ${button({ label: t('saveProgress'), run: save })}
        ${fileButton(t('loadProgress'), '.json,application/json', load, { multiple: false })}
      </div>
      <div role="status">${this.#renderNews()}</div>`;
  }

  #renderNews(): TemplateResult {
    const { t } = this.#context.locale;
    const news = this.#news;
    if (!news) return html`<p><small>${t('whyBackup')}</small></p>`;
    if (news === 'loading') return html`<p>${t('loading')}</p>`;
    if (typeof news === 'string')
      return html`<p class="problem">${t(`progress.${news}`, { most: MOST_BYTES / 1e6 })}</p>`;
    const figures = Object.entries(COUNTS)
      .map(([name, label]) => [t(label), news[name as keyof typeof COUNTS]] as const)
      .filter(([, count]) => count > 0);
    const gains = html`<p>${t('progress.loaded')}</p>
      ${renderFigures(figures)}`;
    if (news.isWhole) return figures.length > 0 ? gains : html`<p>${t('progress.nothingNew')}</p>`;
    return html`<p class="problem">${t('progress.noRoom')}</p>
      ${figures.length > 0 ? gains : nothing}`;
  }

  async #load(file: File): Promise<void> {
    const { host, store } = this.#context;
    this.#news = 'loading';
    host.requestUpdate();
    const progress = await readProgress(file);
    const news =
      typeof progress === 'string'
        ? progress
        : await addProgress(store, this.#archive, this.#player, progress);
    refreshRemembered();
    await this.#loaded();
    this.#news = news;
    host.requestUpdate();
    await host.updateComplete;
    host.renderRoot.querySelector('.backup + *')?.scrollIntoView({ block: 'nearest' });
  }
}
