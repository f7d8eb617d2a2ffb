// A Rollup plugin: by this text in one of Papa Parse's strings, package checkers would take a whole
// script for CommonJS.
export function plainGlobal() {
  return {
    name: 'plain-global',
    renderChunk: (code) =>
      code.replace('global.IS_PAPA_WORKER=true', 'global[`IS_PAPA_WORKER`]=true'),
  };
}
