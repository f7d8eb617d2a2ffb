import type { Translation } from '../platform/texts/catalog.js';
import type { catalog as shared } from '../element/texts.js';
import type { catalog as seaBattle } from '../sea-battle/texts.js';
import type { catalog as linesBoard } from '../lines-board/texts.js';
import type { catalog as tankArena } from '../tank-arena/texts.js';
import type { catalog as online } from '../features/online/lobby/texts.js';
import type { catalog as gradebook } from '../tools/gradebook/texts.js';
import type { catalog as site } from '../site/texts.js';
import type { catalog as botLab } from '../tools/bot-lab/texts.js';
import type { catalog as builder } from '../tools/builder/texts.js';
import type { catalog as checker } from '../tools/checker/texts.js';
import type { catalog as classroom } from '../tools/classroom/texts.js';

type SiteTools = `${string}Title` | `${string}Lead`;

/**
 * The sections of a language's file, each named after its catalog. Only Russian and Chinese have the
 * tools for authors and teachers.
 */
export interface Pack {
  shared: Translation<typeof shared.en>;
  seaBattle: Translation<typeof seaBattle.en>;
  linesBoard: Translation<typeof linesBoard.en>;
  tankArena: Translation<typeof tankArena.en>;
  online: Translation<typeof online.en>;
  gradebook: Translation<typeof gradebook.en>;
  site: Translation<Omit<typeof site.en, SiteTools>> & Partial<Translation<typeof site.en>>;
  botLab: Translation<typeof botLab.en>;
  builder: Translation<typeof builder.en>;
  checker: Translation<typeof checker.en>;
  classroom: Translation<typeof classroom.en>;
}
