import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../../games/core/rules.js';
import type { FeatureContext } from '../../element/feature.js';
import { utcDate } from '../../model/setup.js';
import { download } from '../../platform/download.js';
import { refreshRemembered } from '../../platform/storage/remembered.js';
import { button } from '../../ui/buttons.js';
import { selectField } from '../../ui/fields.js';
import { fileButton } from '../../ui/file-input.js';
import { loadProgress, MOST_BYTES, progressFile, type Loaded } from './backup.js';
import { categoriesOf } from './categories.js';
import type { Results } from './results.js';
import { renderResults, renderSummary, type Summed } from './summary.js';
import type { Context } from './texts.js';

/** A player's record in each mode, and the way to keep it all in a file. */
export function openStatistics<G extends GameTypes>(
  context: Context<G>,
  results: Results<G>,
  summed: readonly Summed<G>[],
): void {
  const { host, store, dialogs, locale } = context;
  const { t } = locale;
  let chosenKey: string | undefined;
  let news: Loaded | undefined;

  const choose = (key: string): void => {
    chosenKey = key;
    host.requestUpdate();
  };
  const save = (): void =>
    download(`recess-games-${utcDate()}.json`, progressFile(store), 'application/json');
  const load = async ([file]: File[]): Promise<void> => {
    if (!file) return;
    news = file.size > MOST_BYTES ? 'notProgress' : loadProgress(store, await file.text());
    refreshRemembered();
    host.requestUpdate();
  };
  const renderBackup = (): TemplateResult => html`
    <div class="backup">
      ${button({ label: t('saveProgress'), run: save })}
      ${fileButton(t('loadProgress'), '.json,application/json', load, { multiple: false })}
    </div>
    <p role="status" class=${news && news !== 'loaded' ? 'problem' : ''}>
      ${news ? t(`progress.${news}`) : html`<small>${t('whyBackup')}</small>`}
    </p>
  `;

  dialogs.open(() => {
    const { all, current } = categoriesOf(context, results);
    const shown = all.find(({ key }) => key === chosenKey) ?? current;
    const own = summed.find(({ mode }) => mode.name === shown.setup.mode);
    const choices = all.map(({ key, name }) => [key, name] as const);
    return {
      title: t('statistics'),
      body: html`
        ${all.length > 1 ? selectField(t('chooseMode'), choices, shown.key, choose) : nothing}
        ${shown.setup.entry === undefined ? html`<p><small>${shown.detail}</small></p>` : nothing}
        ${own ? renderSummary(context, own.summary(context as FeatureContext<G, string>)) : renderResults(context, shown, results.list(shown.terms))}
        ${store.lasting ? renderBackup() : html`<p><small>${t('notKept')}</small></p>`}
      `,
    };
  });
}
