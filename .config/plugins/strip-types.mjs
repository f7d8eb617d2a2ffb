// A Rollup plugin: turns TypeScript into JavaScript without checking it, which the build does once.
import { readFileSync } from 'node:fs';
import { transform } from 'esbuild';

export function stripTypes() {
  const tsconfigRaw = readFileSync('tsconfig.json', 'utf8');
  return {
    name: 'strip-types',
    transform: {
      filter: { id: /\.ts$/ },
      handler: async (source) => (await transform(source, { loader: 'ts', tsconfigRaw })).code,
    },
  };
}
