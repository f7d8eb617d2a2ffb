declare module 'pyodide/pyodide.asm.mjs' {
  const createPyodideModule: () => never;
  export default createPyodideModule;
}
