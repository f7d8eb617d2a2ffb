import { adoptStyles, html, type TemplateResult } from 'lit';
import { pictureStyles } from '../../../styles/site/pictures.js';
import { tokens } from '../../../styles/tokens.js';
import { SiteElement } from '../site-element.js';
import { linesBoardPicture } from './lines-board.js';
import type { Picture } from './picture.js';
import { seaBattlePicture } from './sea-battle.js';
import { tankArenaPicture } from './tank-arena.js';

const PICTURES: Partial<Record<string, Picture>> = {
  'lines-board': linesBoardPicture,
  'sea-battle': seaBattlePicture,
  'tank-arena': tankArenaPicture,
};

/** The picture on the card of the game in its `game` attribute, or a plain pattern if it has none. */
export class GamePicture extends SiteElement {
  get #picture(): Picture | undefined {
    return PICTURES[this.getAttribute('game') ?? ''];
  }

  /** Each picture has its own game's styles alone, since two games may use one class name. */
  protected override createRenderRoot(): ShadowRoot {
    const root = this.attachShadow({ mode: 'open' });
    adoptStyles(root, [tokens, ...(this.#picture?.styles ?? []), pictureStyles]);
    return root;
  }

  protected override render(): TemplateResult {
    const scene = this.#picture?.draw() ?? html`<div class="scene plain"></div>`;
    return html`<div class="frame ${this.theme}">${scene}</div>`;
  }
}
