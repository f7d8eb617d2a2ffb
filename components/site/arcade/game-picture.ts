import { adoptStyles, html, LitElement, type TemplateResult } from 'lit';
import { pictureStyles } from '../../../styles/site/pictures.js';
import { tokens } from '../../../styles/tokens.js';
import { Theme } from '../../platform/index.js';
import type { Picture } from '../../ui/index.js';

/** The picture on a game's card, or a plain pattern if it has none. */
export class GamePicture extends LitElement {
  /** Set before the element is added to the page. */
  picture: Picture | undefined;

  constructor() {
    super();
    new Theme(this);
  }

  /** Each picture has its own game's styles alone, since two games may use one class name. */
  protected override createRenderRoot(): ShadowRoot {
    const root = this.attachShadow({ mode: 'open' });
    adoptStyles(root, [tokens, ...(this.picture?.styles ?? []), pictureStyles]);
    return root;
  }

  protected override render(): TemplateResult {
    const scene = this.picture?.draw() ?? html`<div class="scene plain"></div>`;
    return html`<div class="frame">${scene}</div>`;
  }
}
