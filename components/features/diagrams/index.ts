/** A position as a still picture, with marks on it, or as an exercise. */
import { badOption, lacks } from '../../../games/core/errors.js';
import type { GameTypes } from '../../../games/core/rules.js';
import { diagramStyles } from '../../../styles/features/diagrams/diagrams.js';
import { markStyles } from '../../../styles/ui/marks.js';
import {
  givenTo,
  type ElementDefinition,
  type Feature,
  type Still,
} from '../../element/feature.js';
import type { Page } from '../../model/page.js';
import { TEXT } from '../../platform/attributes.js';
import { DiagramView } from './diagram-view.js';
import type { Diagram } from './diagram.js';
import type { Diagrams } from './given.js';
import { readDiagram } from './read-diagram.js';
import { catalog } from './texts.js';

export type { Diagram, DiagramArt, Guess } from './diagram.js';
export { exercises, type Diagrams } from './given.js';
export { SHORTEST_SIDE } from './read-diagram.js';

export interface DiagramProperties {
  /** A grid to show in place of a game; `true` takes it from a `<pre>` child. */
  diagram: string | string[] | boolean;
  /** Rings, arrows and boxes on a diagram or a replay. */
  marks: string | undefined;
  /** The right cells or moves, which make a diagram an exercise. */
  answer: string | undefined;
  /** What an exercise says after a right answer. */
  right: string | undefined;
  /** And after a wrong one. */
  wrong: string | undefined;
}

const NAME = 'diagrams';
/** `grid` is set by the element. */
const SLOTS = ['', 'right', 'wrong', 'fallback', 'grid'];

/** Each element's view, which outlasts a change of its tag. */
const views = new WeakMap<Element, DiagramView<GameTypes>>();

export function diagrams<G extends GameTypes>(given: Diagrams<G>): Feature<G> {
  return {
    name: NAME,
    given,
    catalog,
    styles: [diagramStyles, given.exercise?.styles ?? [], markStyles],
    attributes: {
      diagram: { type: 'diagram', cells: given.cells, default: false },
      marks: TEXT,
      answer: TEXT,
      right: TEXT,
      wrong: TEXT,
    },
    still(tag): (Still & { diagram: Diagram<G> }) | undefined {
      const { settings, element, errors } = tag;
      if (!settings.diagram) {
        if (settings.answer) errors.push(lacks('answer', 'diagram'));
        return undefined;
      }
      // A child whose `slot` is misspelt would never show.
      for (const { slot } of element?.children ?? []) {
        if (!SLOTS.includes(slot))
          errors.push(badOption('slot', slot, 'right, wrong or fallback, in small letters'));
      }
      const diagram = readDiagram(given, tag);
      return {
        diagram,
        render(host, locale, page): unknown {
          const view = views.get(host) ?? new DiagramView<GameTypes>(host, locale, given);
          views.set(host, view);
          return view.render(diagram, page);
        },
      };
    },
  };
}

/** `undefined` for a game that has none. */
export function diagramsOf(definition: ElementDefinition): Diagrams<GameTypes> | undefined {
  return givenTo(definition, NAME) as Diagrams<GameTypes> | undefined;
}

export function diagramOn(page: Page | undefined): Diagram | undefined {
  return (page?.still as { diagram?: Diagram } | undefined)?.diagram;
}
