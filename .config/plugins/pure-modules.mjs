// A Rollup plugin: a module of ours that only declares things is left out, with all that it imports,
// unless one of them is used. So an import through a folder's index.ts costs only what it names.
import { resolve } from 'node:path';

/** It only exports the games, but whoever imports it means them to be registered. */
const LIST_OF_GAMES = resolve('components/index.ts');

function hasEffect({ type, specifiers, directive }) {
  if (directive) return false;
  return type === 'ImportDeclaration' ? specifiers.length === 0 : !type.endsWith('Declaration');
}

export function pureModules() {
  return {
    name: 'pure-modules',
    transform: {
      filter: { id: /\.ts$/ },
      handler(code, id) {
        return { moduleSideEffects: id === LIST_OF_GAMES || this.parse(code).body.some(hasEffect) };
      },
    },
  };
}
