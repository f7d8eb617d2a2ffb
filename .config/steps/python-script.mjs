// Writes dist/python.js, which holds all of Pyodide as strings. It goes past
// Rollup and its plugins, which would spend minutes on 9 MB that are already minified or packed.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const read = (name) => readFileSync(`node_modules/pyodide/${name}`);
const pack = (name) => gzipSync(read(name)).toString('base64');
const textsIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.py'))
    .map((name) => [name, readFileSync(`${folder}/${name}`, 'utf8')]);

/** So that an import through a folder's index.ts costs only what it names. */
const pureModules = {
  name: 'pure-modules',
  setup(esbuild) {
    esbuild.onResolve({ filter: /^\..*\.js$/ }, ({ path, importer }) =>
      importer.endsWith('.ts')
        ? { path: resolve(importer, '..', path.replace(/js$/, 'ts')), sideEffects: false }
        : undefined,
    );
  },
};

async function bundle(name, options) {
  const { outputFiles } = await build({
    entryPoints: [`components/tools/python/${name}.ts`],
    bundle: true,
    minify: true,
    write: false,
    plugins: [pureModules],
    ...options,
  });
  return outputFiles[0].text;
}

export async function writePythonScript() {
  const script = await bundle('worker', {
    // Pyodide imports these only when it runs in Node.
    external: ['node:*', 'ws'],
    define: {
      'import.meta.url': 'location.href',
      LAB_PACKAGE: JSON.stringify(textsIn('components/tools/python/lab')),
    },
    // Pyodide refuses a worker that has this function, but Chromium starts no module worker in a
    // sandboxed frame. Bundled like this, Pyodide uses nothing that a classic worker lacks.
    banner: { js: '"use strict";self.importScripts=undefined;' },
  });
  const { info } = JSON.parse(read('pyodide-lock.json'));
  const files = {
    wasm: pack('pyodide.asm.wasm'),
    library: pack('python_stdlib.zip'),
    lock: JSON.stringify({ info, packages: {} }),
  };
  const { version } = JSON.parse(read('package.json'));
  const licences = readFileSync('components/tools/python/LICENSES.txt', 'utf8');
  const code = await bundle('script', {
    target: 'es2020',
    define: { RUNTIME: JSON.stringify({ script, files }) },
  });
  writeFileSync('dist/python.js', `${code}/*! pyodide ${version}\n\n${licences}*/\n`);
}
