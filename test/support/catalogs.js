// The catalogs and the languages, from the source.
import { readdirSync } from 'node:fs';

const COMPONENTS = new URL('../../components/', import.meta.url);
const files = readdirSync(COMPONENTS, { recursive: true });

export const load = (path) => import(new URL(path, COMPONENTS));

/** Of every language but English. */
export const TAGS = files.flatMap((path) => /^languages.(..)\.ts$/.exec(path)?.[1] ?? []);

/** The sections that only authors and teachers see. */
export const TOOLS = ['botLab', 'builder', 'grading', 'teach', 'wordpress'];

/** The English of each section. Several folders may share one. */
export const ENGLISH = {};
for (const path of files.filter((name) => /texts\.ts$/.test(name))) {
  const { catalog } = await load(path);
  if (catalog) ENGLISH[catalog.name] = { ...ENGLISH[catalog.name], ...catalog.en };
}
