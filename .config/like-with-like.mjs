// A Rollup plugin: orders a script's modules so that all its styles, all its messages and all its
// rules stand together. Gzip looks back only 32 kB, so like beside like compresses better.
const ENTRY = '\0like-with-like';
const GROUPS = [/[\\/]styles[\\/]/, /[\\/]messages\.js$/, /[\\/]modules[\\/]games[\\/]/];

export function likeWithLike(path) {
  return {
    name: 'like-with-like',
    options: (options) => ({ ...options, input: ENTRY }),
    resolveId: (id) => (id === ENTRY ? id : null),
    async load(id) {
      if (id !== ENTRY) return null;
      const entry = (await this.resolve(path)).id;
      const modules = new Set([entry]);
      for (const next of modules) {
        const { importedIds } = await this.load({ id: next, resolveDependencies: true });
        for (const imported of importedIds) modules.add(imported);
      }
      const grouped = GROUPS.flatMap((group) => [...modules].filter((name) => group.test(name)));
      return [...grouped, entry].map((name) => `import ${JSON.stringify(name)};`).join('\n');
    },
  };
}
