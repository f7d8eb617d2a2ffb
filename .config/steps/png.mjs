import { readFileSync } from 'node:fs';
import { initWasm, Resvg } from '@resvg/resvg-wasm';

/** The library refuses to start twice. */
let started;

export async function pngOf(svg, width) {
  await (started ??= initWasm(readFileSync('node_modules/@resvg/resvg-wasm/index_bg.wasm')));
  return new Resvg(svg, { fitTo: { mode: 'width', value: width } }).render().asPng();
}
