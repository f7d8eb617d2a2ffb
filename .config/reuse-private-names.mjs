// A Rollup plugin: terser gives every `#private` name in a script a short name of its own. Numbering
// them afresh in each module first lets classes share names, which compresses better.
import { edited, nodesOf } from './syntax-tree.mjs';

export function reusePrivateNames() {
  return {
    name: 'reuse-private-names',
    transform(code) {
      const uses = [...nodesOf('PrivateIdentifier', this.parse(code))];
      const names = [...new Set(uses.map(({ name }) => name))];
      return edited(
        code,
        uses.map(({ start, end, name }) => ({ start, end, text: `#p${names.indexOf(name)}` })),
      );
    },
  };
}
