// A Rollup plugin: the modules of components/site/listed-games.d.ts.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { GAMES } from '../entries.mjs';

/** The source of each. `addressOf` turns a path in the project into what an import takes. */
export function listedModules(addressOf) {
  const cardOf = (tag) => `components/${tag}/card/index.ts`;
  const tags = GAMES.filter((tag) => existsSync(cardOf(tag)));
  const imports = tags.map(
    (tag, index) =>
      `import { card as card${index} } from ${JSON.stringify(addressOf(cardOf(tag)))};`,
  );
  const cards = tags.map((tag, index) => `'${tag}': card${index}`);
  return new Map([
    ['listed:tags', `export const TAGS = ${JSON.stringify(GAMES)};`],
    ['listed:cards', `${imports.join('\n')}\nexport const CARDS = { ${cards.join(', ')} };`],
  ]);
}

export function listedGames() {
  const modules = listedModules(resolve);
  return {
    name: 'listed-games',
    resolveId: (id) => (modules.has(id) ? id : undefined),
    load: (id) => modules.get(id),
  };
}
