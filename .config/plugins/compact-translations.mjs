// A Rollup plugin: writes a script's Russian and Chinese in fewer bytes. Each section has the keys
// and messages that its source spells, but is read only when a message is first needed.
//
// - A section is a list of messages, in the order of the keys of the script's English catalogs.
// - Its letters are numbered, and so need no `\uXXXX`.
import { runInNewContext } from 'node:vm';
import { numbered, spelt } from './numbered-letters.mjs';
import { edited } from './syntax-tree.mjs';

export const LANGUAGE_FILE = /components[\\/]languages[\\/]\w+\.ts$/;
const CATALOG_FILE = /[\\/]texts\.ts$/;

/** Runs in the script, as `spelt` does. */
function sectionOf(catalogs, otherKeys, ...list) {
  const keys = [...catalogs.flatMap(({ en }) => Object.keys(en)), ...otherKeys];
  const section = {};
  let messages;
  keys.forEach((key, index) =>
    Object.defineProperty(section, key, {
      enumerable: true,
      get: () => (messages ??= JSON.parse(spelt(...list).replaceAll('\n', '","')))[index],
    }),
  );
  return section;
}

/** Text, or an object of nothing else: what the build can know the value of. */
function isPlain(node) {
  if (node?.type === 'Literal') return typeof node.value === 'string';
  return (
    node?.type === 'ObjectExpression' &&
    node.properties.every(({ computed, value }) => !computed && isPlain(value))
  );
}

/** The `list` of its messages, and the arguments of `sectionOf` that give their `keys`. */
function partsOf(section, allCatalogs) {
  const has = (key) => Object.hasOwn(section.value, key);
  const catalogs = allCatalogs.filter(
    ({ end, value }) => end < section.start && Object.keys(value.en).every(has),
  );
  const keys = catalogs.flatMap(({ value }) => Object.keys(value.en));
  // Those of a catalog that the script lacks stay, since another script on the page may have it.
  const otherKeys = Object.keys(section.value).filter((key) => !keys.includes(key));
  const messages = [...keys, ...otherKeys].map((key) => section.value[key]);
  return {
    keys: `[${catalogs.map(({ name }) => name)}], ${JSON.stringify(otherKeys)}`,
    // JSON has no line break of its own, so one can stand for what is between two messages.
    list: JSON.stringify(messages).replaceAll('","', '\n'),
  };
}

export function compactTranslations() {
  return {
    name: 'compact-translations',
    renderChunk(code, { modules }) {
      if (!Object.keys(modules).some((id) => LANGUAGE_FILE.test(id))) return null;
      // The statements of the function that a classic script is wrapped in.
      const { body } = this.parse(code).body[0].expression.callee.body;
      const declared = (statements) => statements.flatMap(({ declarations = [] }) => declarations);
      const constants = new Map(declared(body).map(({ id, init }) => [id.name, init]));
      /** For each of the files, the plain objects that it declares, and where they are in `code`. */
      const objectsIn = (files) =>
        Object.entries(modules)
          .filter(([id]) => files.test(id))
          .map(([, module]) =>
            declared(this.parse(module.code ?? '').body)
              .filter(({ init }) => init?.type === 'ObjectExpression' && isPlain(init))
              .map(({ id: { name } }) => {
                const { start, end } = constants.get(name);
                return { name, start, end, value: runInNewContext(`(${code.slice(start, end)})`) };
              }),
          );

      const catalogs = objectsIn(CATALOG_FILE)
        .flat()
        .filter(({ value }) => value.en);
      const edits = objectsIn(LANGUAGE_FILE).flatMap((sections) => {
        const parts = sections.map((section) => partsOf(section, catalogs));
        return numbered(parts.map(({ list }) => list)).map((list, index) => ({
          ...sections[index],
          text: `sectionOf$(${parts[index].keys}, ...${JSON.stringify(list)})`,
        }));
      });
      const { start } = body.find(({ directive }) => !directive);
      const text = `const sectionOf$ = (() => { ${spelt}; return ${sectionOf}; })();`;
      return edited(code, [{ start, end: start, text }, ...edits]);
    },
  };
}
