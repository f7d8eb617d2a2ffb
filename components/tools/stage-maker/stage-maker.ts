import { html, nothing, type TemplateResult } from 'lit';
import { cellName } from '../../../games/core/cell-names.js';
import type { Grid } from '../../../games/core/grid.js';
import { stageMakerStyles } from '../../../styles/tools/stage-maker/stage-maker.js';
import { listen, PressGuard } from '../../platform/index.js';
import type { TankArena } from '../../tank-arena/index.js';
import { button, icon, ICONS, type Mark } from '../../ui/index.js';
import { ToolElement } from '../common/index.js';
import { renderUndoButtons, undoByKey } from '../painter/index.js';
import { siteCatalog, siteStore, STAGE_MAKER } from '../site-page/index.js';
import { KeptMaze } from './kept-maze.js';
import { ShareDialog } from './share-dialog.js';
import { cleared, faultIn, isPlayable, type Fault } from './stage.js';
import { goToTest, isTestAddress, leaveTest } from './test-address.js';
import { createTestGame } from './test-game.js';
import { catalog, type Translate } from './texts.js';
import { winOf, type Win } from './wins.js';

const BIN = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5';

/** The page where a player paints a maze, tests it, and once they have won it gets a link to it. */
export class StageMaker extends ToolElement {
  static override styles = [ToolElement.styles, stageMakerStyles];
  readonly #t: Translate = this.locale.withCatalog(catalog);
  readonly #edits = new KeptMaze(this).edits;
  readonly #sharing = new ShareDialog(this);
  /** It stands in place of the painter, which waits with its brush. */
  #testGame: TankArena | undefined;

  constructor() {
    super();
    new PressGuard(this);
    listen(this, window, 'hashchange', () => this.#followAddress());
    // Another tab may have won this maze.
    listen(this, window, 'storage', () => this.requestUpdate());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#followAddress('h2');
  }

  protected override render(): TemplateResult {
    const t = this.#t;
    return html`<div class="frame bare" dir=${t('direction')}>
      ${this.#renderWorkshop()}${this.#testGame}${this.#sharing.render(t)}
    </div>`;
  }

  #renderWorkshop(): TemplateResult {
    const t = this.#t;
    const edits = this.#edits;
    const maze = edits.draft;
    const [fault, win] = [faultIn(maze), winOf(maze)];
    const game = this.gameText(STAGE_MAKER.game, 'title');
    const back = `${game}: ${t('exit')}`;
    const clear = { label: t('clear'), icon: BIN, run: () => edits.change(cleared(maze)) };
    const test = { label: t('test'), icon: ICONS.play, disabled: !!fault, run: () => this.#test() };
    const share = {
      label: t('share'),
      icon: win ? ICONS.share : ICONS.lock,
      disabled: !win,
      run: () => this.#sharing.open(win),
    };
    return html`<div
      class="workshop"
      ?hidden=${!!this.#testGame}
      @keydown=${(event: KeyboardEvent) => undoByKey(edits, event)}
    >
      <div class="top">
        <a href="#${STAGE_MAKER.game}" title=${back} aria-label=${back}>${icon(ICONS.back)}</a>
        <h2 tabindex="-1">${this.locale.withCatalog(siteCatalog)('build')}</h2>
        ${renderUndoButtons(edits, this.locale)}${button(clear, 'tool')}
      </div>
      <maze-painter
        .grid=${maze}
        .marks=${marksOf(fault)}
        @painted=${({ detail }: CustomEvent<Grid>) => edits.change(detail)}
      ></maze-painter>
      <div class="verdict" role="status">
        ${this.#renderVerdict(fault, win)}
        ${siteStore.lasting ? nothing : html`<p class="fault">${t('notStored')}</p>`}
      </div>
      <div class="actions">
        ${button(test, win ? 'test' : 'test primary')}${button(share, win ? 'primary' : '')}
      </div>
    </div>`;
  }

  #renderVerdict(fault: Fault | undefined, win: Win | undefined): TemplateResult {
    const t = this.#t;
    if (fault)
      return html`<p class="fault">${t(fault.key, fault.at && { cell: cellName(fault.at) })}</p>`;
    if (win) return html`<p class="won">${icon(ICONS.cup)}${t('won', { score: win.score })}</p>`;
    return html`<p>${t('locked')}</p>`;
  }

  /** A test that is come to by its address waits on its start screen. This one does not. */
  async #test(): Promise<void> {
    if (this.#testGame) return;
    goToTest();
    (await this.#followAddress())?.newGame();
  }

  /** `focused` is what takes the focus if the address is the painter's. */
  async #followAddress(focused = '.test'): Promise<TankArena | undefined> {
    const maze = this.#edits.draft;
    const waysOut = { edit: leaveTest, share: () => this.#sharing.open(winOf(maze)) };
    if (isTestAddress() && !isPlayable(maze)) leaveTest();
    const isTest = isTestAddress() && isPlayable(maze);
    this.#testGame = isTest ? createTestGame(maze, this.#t, waysOut) : undefined;
    this.requestUpdate();
    await this.updateComplete;
    await this.#testGame?.updateComplete;
    scrollTo(0, 0);
    (this.#testGame ?? this.renderRoot.querySelector<HTMLElement>(focused))?.focus();
    return this.#testGame;
  }
}

function marksOf(fault: Fault | undefined): Mark[] {
  const at = fault?.at;
  return at ? [{ shape: 'ring', from: at, to: at, label: '', color: 'red' }] : [];
}
