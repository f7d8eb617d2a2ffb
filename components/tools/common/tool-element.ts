import { LitElement, type CSSResultGroup } from 'lit';
import { tokens } from '../../../styles/tokens.js';
import { toolStyles } from '../../../styles/tools/common/tools.js';
import { COMMON_CATALOGS, frameStyles, type ElementKey } from '../../element/index.js';
import { listen, Locale, Texts, Theme, type Slots } from '../../platform/index.js';
import { dialogStyles } from '../../ui/index.js';
import { gameText, siteCatalog } from '../site-page/index.js';

const texts = new Texts(siteCatalog, ...COMMON_CATALOGS);

/** A tool on the demo site, or a part of one: it follows the page's language and theme. */
export abstract class ToolElement extends LitElement {
  static override styles: CSSResultGroup = [tokens, frameStyles, dialogStyles, toolStyles];
  protected readonly locale = new Locale<ElementKey>(this, texts);

  constructor() {
    super();
    new Theme(this);
    // A modal dialog on a page that Back has hidden would still block the whole site.
    listen(this, window, 'hashchange', () => this.renderRoot.querySelector('dialog')?.close());
  }

  /** One of a game's own texts, in the site's language. */
  protected gameText(tag: string, key: string, slots?: Slots): string {
    return gameText(tag, this.locale.language, key, slots);
  }

  protected override willUpdate(): void {
    this.locale.refresh();
  }
}
