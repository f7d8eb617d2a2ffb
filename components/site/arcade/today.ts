import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { CHALLENGE, drawMedal, medalFor } from '../../features/daily/index.js';
import { localDate } from '../../model/index.js';
import { shareOrCopy, type Locale } from '../../platform/index.js';
import { dateText, icon, ICONS, scoreText, selectAll } from '../../ui/index.js';
import { gameFragment } from '../routes.js';
import { t as siteText, type Key } from '../texts.js';
import { challenges, textToShare, type Challenge } from './challenges.js';
import { colorsOf } from './listing.js';

const TICK = 'M5 13l4 4L19 7';

/** The day's challenges at the top of the arcade, and one text to share for them all. */
export class Today {
  readonly #host: ReactiveControllerHost;
  readonly #locale: Locale<Key>;
  /** What was last handed to the clipboard, and how that went. */
  #copied: { text: string; how: string } | undefined;

  constructor(host: ReactiveControllerHost, locale: Locale<Key>) {
    this.#host = host;
    this.#locale = locale;
  }

  render(): unknown {
    const { t, language } = this.#locale;
    const all = challenges();
    if (all.length === 0) return nothing;
    const shared = all[0].t;
    const text = all.some(({ result }) => result) && textToShare(all, language);
    const copied = this.#copied?.text === text ? this.#copied : undefined;
    return html`<section class="today" aria-labelledby="today">
      <h2 id="today">${t('today')} <small>${dateText(localDate(), language, 'day')}</small></h2>
      <ul>
        ${all.map(renderChallenge)}
      </ul>
      ${
        text
          ? html`<button @click=${() => this.#share(text)}>
              ${icon(ICONS.share)}<span>${shared('shareResult')}</span>
            </button>`
          : nothing
      }
      <p role="status" id="copied">${copied && shared(copied.how)}</p>
      ${
        copied?.how === 'copyByHand'
          ? html`<textarea
              readonly
              rows=${copied.text.split('\n').length + 1}
              aria-labelledby="copied"
              .value=${copied.text}
              @focus=${selectAll}
            ></textarea>`
          : nothing
      }
    </section>`;
  }

  async #share(text: string): Promise<void> {
    const how = await shareOrCopy('text', text);
    this.#copied = how && { text, how };
    this.#host.requestUpdate();
  }
}

function renderChallenge(challenge: Challenge): TemplateResult {
  const { tag, title, state, result, medals, streak, t } = challenge;
  const medal = result && medalFor(medals, result);
  const sign = icon(result ? TICK : state === 'givenUp' ? ICONS.close : ICONS.play);
  const standing =
    state === 'givenUp' ? siteText(state) : t(state === 'new' ? 'mode.daily' : 'continue');
  return html`<li>
    <a class=${state} href=${gameFragment(tag, CHALLENGE)} .style=${colorsOf(challenge)}>
      <b>${title}</b>
      ${medal ? html`<span class="medal" role="img" aria-label=${t(`medal.${medal}`)}>${drawMedal(medal)}</span>` : html`<i>${sign}</i>`}
      <span
        >${result ? scoreText(result, t) : standing}
        ${state === 'new' ? html`<em>· ${t('mode.daily.detail')}</em>` : nothing}</span
      >
      ${streak > 0 ? html`<small>${t('dayStreak', { count: streak })}</small>` : nothing}
    </a>
  </li>`;
}
