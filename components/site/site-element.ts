import { LitElement, type CSSResultGroup } from 'lit';
import { dialogStyles } from '../../styles/ui/dialog.js';
import { frameStyles } from '../../styles/element/frame.js';
import { toolStyles } from '../../styles/tools/tools.js';
import { tokens } from '../../styles/tokens.js';
import { GAMES } from '../games.js';
import { listen } from '../platform/listener.js';
import { Locale } from '../platform/texts/locale.js';
import { texts } from './texts.js';
import { THEME_CHANGED } from './preferences.js';

/** A part of the demo site: it follows the page's language and theme. */
export abstract class SiteElement extends LitElement {
  static override styles: CSSResultGroup = [tokens, frameStyles, dialogStyles, toolStyles];
  protected readonly locale = new Locale<string>(this, texts);
  protected readonly t = this.locale.t;

  constructor() {
    super();
    listen(this, document, THEME_CHANGED, () => this.requestUpdate());
    // A modal dialog on a page that Back has hidden would still block the whole site.
    listen(this, window, 'hashchange', () => this.renderRoot.querySelector('dialog')?.close());
  }

  protected get theme(): string {
    return document.documentElement.dataset.theme ?? 'auto';
  }

  /** One of a game's own texts, in the site's language. */
  protected gameText(tag: string, key: string): string {
    const { texts: own } = GAMES.get(tag) ?? { texts };
    return own.translate(own.languagesFor(this.locale.language), key);
  }

  protected override willUpdate(): void {
    this.locale.refresh();
  }
}
