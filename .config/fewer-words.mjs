// A Rollup plugin that gives gzip fewer distinct words to learn. Terser makes every `#private` name
// in a script unique, so they are first numbered afresh in each module; and `const`, which the
// compiler has already enforced, becomes `let`.
import { edited, nodesOf } from './syntax-tree.mjs';

export function fewerWords() {
  return {
    name: 'fewer-words',
    transform(code) {
      const tree = this.parse(code);
      const privates = [...nodesOf('PrivateIdentifier', tree)];
      const names = [...new Set(privates.map(({ name }) => name))];
      const constants = [...nodesOf('VariableDeclaration', tree)].filter(
        ({ kind }) => kind === 'const',
      );
      return edited(code, [
        ...privates.map(({ start, end, name }) => ({
          start,
          end,
          text: `#p${names.indexOf(name)}`,
        })),
        ...constants.map(({ start }) => ({ start, end: start + 'const'.length, text: 'let' })),
      ]);
    },
  };
}
