/** The field of a grid: the painter, the grid's size, and the same grid as text. */
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import type { Grid } from '../../../../games/core/grid.js';
import { diagramOn, diagramsOf, SHORTEST_SIDE } from '../../../features/diagrams/index.js';
import { checkField, inputOf, selectField } from '../../../ui/index.js';
import { paintingOf, resized, toggleMark, uncropped, type Drawn } from '../../painter/index.js';
import { GRIDS, rowsOf } from '../../site-page/index.js';
import type { Context } from '../context.js';
import { UNCROPPED } from '../draft.js';
import { errorAt, renderError } from '../fields.js';
import { definitionOf, kindsOf, read } from '../reading.js';
import { PAINTINGS } from '../starting-points.js';
import { PIECES } from './pieces.js';

/** More columns than this need the whole width of a desktop's page. */
const NARROW_COLUMNS = 20;

export function isWide({ embed: { values } }: Context): boolean {
  return GRIDS.some((name) => values[name]?.indexOf('/') > NARROW_COLUMNS);
}

/** `verdict` stands right under the painting, which it is about. */
export function renderGridField(context: Context, name: string, verdict: unknown): unknown {
  const { t, draft, shown, set } = context;
  const { word } = kindsOf(draft.game)[name] as { word?: string };
  if (!word) return renderPainter(context, name, verdict);
  // The painting waits while the seed makes the grid.
  const isRandom = shown[name].trim().toLowerCase() === word;
  const choose = (isOn: boolean): void =>
    set(
      isOn
        ? { [name]: word, [UNCROPPED + name]: shown[name] }
        : { [name]: shown[UNCROPPED + name] ?? PAINTINGS[draft.game][name] },
    );
  return [
    isRandom ? verdict : renderPainter(context, name, verdict),
    checkField(t('randomGrid'), isRandom, choose),
  ];
}

function renderPainter(context: Context, name: string, verdict: unknown): TemplateResult {
  const { t, draft, embed, shown, set } = context;
  const pieces = PIECES[draft.game];
  const { min, max } = sidesOf(draft.game, name);
  const grid = paintingOf(shown[name], pieces, { min, max });
  const [columns, rows] = [grid[0].length, grid.length];
  const resize = (width: number, height: number): void => {
    const key = UNCROPPED + name;
    const whole = uncropped(grid, rowsOf(shown[key] ?? ''), pieces);
    set({ [name]: resized(whole, width, height).join('/'), [key]: whole.join('/') });
  };
  const sides = Array.from({ length: max - min + 1 }, (_, index) => `${min + index}`);
  const sideField = (label: string, side: number, choose: (side: number) => void): unknown =>
    selectField(
      label,
      sides.map((each) => [each, each]),
      side,
      (chosen) => choose(Number(chosen)),
    );
  const sizeFields = pieces.isSquare
    ? sideField(t('size'), columns, (side) => resize(side, side))
    : [
        sideField(t('columns'), columns, (side) => resize(side, rows)),
        sideField(t('rows'), rows, (side) => resize(columns, side)),
      ];
  const diagram = diagramOn(read(embed).page);
  const marks = name === 'diagram' ? (diagram?.marks ?? []) : undefined;
  const letters = diagram?.layout.letters;
  const mark = ({ detail }: CustomEvent<Drawn>): void =>
    set({ marks: toggleMark(shown.marks ?? '', detail, { columns, rows, letters }) });
  const painter = html`<grid-painter
    .game=${draft.game}
    .pieces=${pieces}
    .grid=${grid}
    .marks=${marks}
    .letters=${letters}
    @marked=${mark}
    @painted=${({ detail }: CustomEvent<Grid>) => set({ [name]: detail.join('/') })}
  ></grid-painter>`;
  return html`
    ${keyed(draft.game, painter)} ${renderError(errorAt(context, name))} ${verdict}
    <div class="sides">${sizeFields}</div>
    <details>
      <summary>${t('asText')}</summary>
      <textarea
        class="code"
        aria-label=${t('asText')}
        rows=${Math.min(rows + 1, 16)}
        wrap="off"
        spellcheck="false"
        .value=${live(shown[name].replaceAll('/', '\n'))}
        @input=${(event: Event) => set({ [name]: inputOf(event).value }, name)}
      ></textarea>
    </details>
  `;
}

function sidesOf(game: string, name: string): { min: number; max: number } {
  const kind = kindsOf(game)[name];
  if (kind.type === 'grid') return kind;
  return { min: SHORTEST_SIDE, max: diagramsOf(definitionOf(game))?.longestSide ?? 0 };
}
