// A Rollup plugin: minifies a script, and leaves its syntax as new as it is.
import { transform } from 'esbuild';

export function minifyCode() {
  const options = { target: 'es2022', format: 'iife', minify: true, legalComments: 'none' };
  return {
    name: 'minify-code',
    renderChunk: async (code) => (await transform(code, options)).code,
  };
}
