import type { catalog as element } from '../element/texts.js';
import type { catalog as assignment } from '../features/assignment/texts.js';
import type { catalog as collection } from '../features/collection/texts.js';
import type { catalog as daily } from '../features/daily/texts.js';
import type { catalog as diagrams } from '../features/diagrams/texts.js';
import type { catalog as history } from '../features/history/texts.js';
import type { catalog as modes } from '../features/modes/texts.js';
import type { catalog as online } from '../features/online/lobby/texts.js';
import type { catalog as entrance } from '../features/online/texts.js';
import type { catalog as replay } from '../features/replay/texts.js';
import type { catalog as review } from '../features/review/texts.js';
import type { catalog as settings } from '../features/settings/texts.js';
import type { catalog as sharing } from '../features/sharing/texts.js';
import type { catalog as linesBoard } from '../lines-board/texts.js';
import type { Translation } from '../platform/texts/catalog.js';
import type { catalog as seaBattle } from '../sea-battle/texts.js';
import type { catalog as teach } from '../site/teach/texts.js';
import type { catalog as tankArena } from '../tank-arena/texts.js';
import type { catalog as botLab } from '../tools/bot-lab/texts.js';
import type { catalog as builder } from '../tools/builder/texts.js';
import type { catalog as gradebook } from '../tools/gradebook/texts.js';
import type { catalog as grading } from '../tools/grading/texts.js';
import type { catalog as painter } from '../tools/painter/texts.js';
import type { catalog as site } from '../tools/site-page/texts.js';
import type { catalog as stageMaker } from '../tools/stage-maker/texts.js';
import type { catalog as wordpress } from '../tools/wordpress/texts.js';
import type { catalog as ui } from '../ui/texts.js';

type Shared = typeof element.en &
  typeof ui.en &
  typeof modes.en &
  typeof daily.en &
  typeof collection.en &
  typeof replay.en &
  typeof review.en &
  typeof sharing.en &
  typeof settings.en &
  typeof history.en &
  typeof diagrams.en &
  typeof assignment.en &
  typeof entrance.en;
type SiteTools = `${string}Title` | `${string}Lead`;

/**
 * The sections of a language's file, each named after its catalog. Only Russian and Chinese have the
 * tools for authors and teachers.
 */
export interface Pack {
  shared: Translation<Shared>;
  seaBattle: Translation<typeof seaBattle.en>;
  linesBoard: Translation<typeof linesBoard.en>;
  tankArena: Translation<typeof tankArena.en>;
  online: Translation<typeof online.en>;
  gradebook: Translation<typeof gradebook.en>;
  site: Translation<Omit<typeof site.en, SiteTools>> & Partial<Translation<typeof site.en>>;
  painter: Translation<typeof painter.en>;
  stageMaker: Translation<typeof stageMaker.en>;
  botLab: Translation<typeof botLab.en>;
  teach: Translation<typeof teach.en>;
  builder: Translation<typeof builder.en>;
  grading: Translation<typeof grading.en>;
  wordpress: Translation<typeof wordpress.en>;
}
