import { LitElement } from 'lit';
import type { CSSResultGroup } from 'lit';
import { dialogStyles } from '../../styles/dialog.js';
import { frameStyles } from '../../styles/frame.js';
import { toolStyles } from '../../styles/site-tools.js';
import { tokens } from '../../styles/tokens.js';
import { listen } from '../shared/controllers/listener.js';
import { Locale } from '../shared/controllers/locale.js';
import { messages } from './messages.js';

export const THEME_CHANGED = 'site-theme';

/** A part of the demo site: it speaks the page's language and wears the page's theme. */
export abstract class SiteElement extends LitElement {
  static override styles: CSSResultGroup = [tokens, frameStyles, dialogStyles, toolStyles];
  protected readonly locale = new Locale<string>(this, messages);
  protected readonly t = this.locale.t;

  constructor() {
    super();
    listen(this, document, THEME_CHANGED, () => this.requestUpdate());
  }

  protected get theme(): string {
    return document.documentElement.dataset.theme ?? 'auto';
  }

  protected override willUpdate(): void {
    this.locale.refresh();
  }
}
