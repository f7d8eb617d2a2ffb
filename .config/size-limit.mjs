// A Rollup plugin: prints a script's gzipped size, and fails the build above its limit.
import { gzipSync } from 'node:zlib';

export function sizeLimit(kilobytes = Infinity) {
  return {
    name: 'size-limit',
    writeBundle(_, bundle) {
      for (const { fileName, code } of Object.values(bundle)) {
        const size = gzipSync(code, { level: 9 }).length / 1000;
        const report = `${fileName} is ${size.toFixed(1)} kB gzipped`;
        if (size > kilobytes) this.error(`${report}, over its limit of ${kilobytes} kB`);
        this.info(report);
      }
    },
  };
}
