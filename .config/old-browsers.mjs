// A Rollup plugin: in a browser that is too old, a script runs nothing of its own, and its tags show
// one sentence. For that the whole script has to parse there. The pass that lowers it minifies it too.
import { build, transform } from 'esbuild';

/** The first with private methods. Lowering those too makes a tick of the tanks ten times slower. */
const PARSERS = ['chrome84', 'firefox90', 'safari15'];

export function oldBrowsers(tags) {
  return {
    name: 'old-browsers',
    async renderChunk(code) {
      const { outputFiles } = await build({
        entryPoints: ['components/platform/too-old.ts'],
        bundle: true,
        globalName: 'guard',
        write: false,
      });
      const guarded = `${outputFiles[0].text}
        if (guard.isTooOld()) guard.apologize(${JSON.stringify(tags)});
        else ${code}`;
      return (
        await transform(guarded, {
          target: PARSERS,
          format: 'iife',
          minify: true,
          legalComments: 'none',
        })
      ).code;
    },
  };
}
