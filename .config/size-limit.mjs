// A Rollup plugin: prints a script's gzipped size, and fails the build above its limit.
// Node's own zlib gives sizes that vary with its version and the processor; pako's do not.
import { gzip } from 'pako';

export function sizeLimit(kilobytes = Infinity) {
  return {
    name: 'size-limit',
    writeBundle(_, bundle) {
      for (const { fileName, code } of Object.values(bundle)) {
        const size = gzip(code, { level: 9 }).length / 1000;
        const report = `${fileName} is ${size.toFixed(1)} kB gzipped`;
        if (size > kilobytes) this.error(`${report}, over its limit of ${kilobytes} kB`);
        this.info(report);
      }
    },
  };
}
