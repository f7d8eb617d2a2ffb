/** The painter's brushes: a game's pieces, and the tools that paint none. */
import { html, type TemplateResult } from 'lit';
import type { Grid } from '../../../games/core/grid.js';
import type { GameTypes } from '../../../games/core/rules.js';
import type { Diagram } from '../../features/diagrams/index.js';
import { icon, type Mark } from '../../ui/index.js';
import type { Pieces } from './pieces.js';

/** With it a finger moves the grid. */
export const SCROLL = 'scroll';
export const SHAPES = ['ring', 'arrow', 'box'] as const;

const TOOLS: Record<string, string> = {
  [SCROLL]: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3m12-6 3 3-3 3',
  ring: 'M4 12a8 8 0 1 0 0-.1',
  arrow: 'M5 19 19 5m-8 0h8v8',
  box: 'M3 6h18v12H3z',
};

export function isTool(brush: string): boolean {
  return brush in TOOLS;
}

export function isShape(brush: string): brush is Mark['shape'] {
  return SHAPES.some((shape) => shape === brush);
}

/** A grid in its game's own art. It fills a positioned box. */
export function renderPicture(grid: Grid, { art }: Pieces): TemplateResult {
  return html`<div
    class="picture"
    aria-hidden="true"
    .style=${`--columns: ${grid[0].length}; --rows: ${grid.length}`}
  >
    ${art.draw({ grid } as Diagram<GameTypes>, undefined)}
  </div>`;
}

export function renderBrush(
  brush: string,
  pieces: Pieces,
  { name, isChosen, choose }: { name: string; isChosen: boolean; choose(): void },
): TemplateResult {
  const picture = isTool(brush)
    ? icon(TOOLS[brush])
    : html`<span class="swatch" aria-hidden="true"
        >${renderPicture([brush], pieces)}<kbd>${brush}</kbd></span
      >`;
  return html`<button
    class=${brush === SCROLL ? 'for-touch' : ''}
    aria-pressed=${isChosen}
    @click=${choose}
  >
    ${picture}<b>${name}</b>
  </button>`;
}
