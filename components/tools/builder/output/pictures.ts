import { html, nothing, type ReactiveControllerHost } from 'lit';
import { download } from '../../../platform/index.js';
import { checkField } from '../../../ui/index.js';
import { dataUriOf, hasPicture, pictureOf, pngOf, type Picture } from '../../pictures/index.js';
import type { Translate } from '../texts.js';
import { nameOf, type Saver } from './saver.js';
import type { Product } from './snippets.js';

/** A diagram or a replay as a picture: to be saved, or as a snippet's fallback. */
export class Pictures {
  readonly #host: ReactiveControllerHost;
  readonly #saver: Saver;
  #isFallback = false;
  /** `of` is the product that it shows, as JSON. */
  #fallback: { of: string; address: string | undefined } | undefined;
  /** One at a time, however fast the author types. */
  #isDrawing = false;

  constructor(host: ReactiveControllerHost, saver: Saver) {
    this.#host = host;
    this.#saver = saver;
  }

  /** With its fallback picture, if the author wants one. `undefined` while that is being drawn. */
  illustrated(product: Product): Product | undefined {
    if (!this.#isFallback || !hasPicture(product.embed)) return product;
    const of = JSON.stringify(product);
    if (this.#fallback?.of === of) return { ...product, picture: this.#fallback.address };
    if (!this.#isDrawing) void this.#drawFallback(of, product);
    return undefined;
  }

  renderFallbackChoice({ embed }: Product, t: Translate): unknown {
    const choose = (isOn: boolean): void => {
      this.#isFallback = isOn;
      this.#host.requestUpdate();
    };
    return hasPicture(embed) ? checkField(t('withPicture'), this.#isFallback, choose) : nothing;
  }

  /** `step` is where the preview of a replay stands. */
  renderButtons(product: Product, step: number | undefined, t: Translate): unknown {
    if (!hasPicture(product.embed)) return nothing;
    const name = nameOf(product) + (step === undefined ? '' : `-${step}`);
    const saveSvg = async (): Promise<void> =>
      download(`${name}.svg`, (await draw(product, step)).svg, 'image/svg+xml');
    const savePng = async (): Promise<void> =>
      download(`${name}.png`, await pngOf(await draw(product, step)), 'image/png');
    return html`<h3>${t('pictures')}</h3>
      <div class="row">
        ${this.#saver.renderButton('SVG', saveSvg)} ${this.#saver.renderButton('PNG', savePng)}
      </div>`;
  }

  async #drawFallback(of: string, product: Product): Promise<void> {
    this.#isDrawing = true;
    // A record with an illegal move has no picture, and the preview is about to say why.
    const address = await draw(product, Number(product.embed.values.at ?? 0)).then(
      dataUriOf,
      () => undefined,
    );
    this.#fallback = { of, address };
    this.#isDrawing = false;
    this.#host.requestUpdate();
  }
}

/** A replay's step has the marks of all steps, and its own. */
function draw({ embed, language }: Product, step: number | undefined): Promise<Picture> {
  const { tag, values } = embed;
  const marks = [values.marks, values[`marks-${step}`]].filter(Boolean).join();
  return pictureOf(
    values.replay ? { tag, values: { ...values, at: `${step}`, marks } } : embed,
    language,
  );
}
