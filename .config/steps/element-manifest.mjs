// Writes dist/custom-elements.json. The analyzer reads each element's comments;
// a game's attributes come from the same table that its element parses them by.
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { GAMES } from '../entries.mjs';

const built = (path) => import(pathToFileURL(`dist/modules/components/${path}.js`));
const TYPES = {
  switch: 'boolean',
  whole: 'number',
  list: 'number[]',
  grid: 'string[] | null',
  seed: 'string | number',
  text: 'string',
  diagram: 'string | string[] | boolean',
  demo: "'easy' | 'normal' | 'expert' | boolean",
};

function typeOf({ type, word, values = word ? [word] : [] }) {
  return [TYPES[type] ?? [], values.map((value) => `'${value}'`)].flat().join(' | ');
}

function analyze(path) {
  const text = readFileSync(`components/${path}.ts`, 'utf8');
  const source = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  const { declarations } = create({ modules: [source], plugins: litPlugin() }).modules[0];
  const element = declarations.find(({ kind }) => kind === 'class');
  const isPublic = ({ name, privacy = 'public' }) =>
    privacy === 'public' && !/^#|Callback$/.test(name);
  // The analyzer also guesses at events, and takes a variable's name for one.
  const events = element.events?.filter(({ description }) => description);
  return { ...element, events, members: (element.members ?? []).filter(isPublic) };
}

async function describeGame(tag) {
  const [element, base] = [analyze(`${tag}/element`), analyze('element/game-element')];
  const { kebabCase } = await built('platform/attributes');
  const { definition } = await built(`${tag}/definition`);
  const fields = Object.entries(definition.attributes).map(([name, kind]) => ({
    name,
    type: { text: typeOf(kind) },
    default: JSON.stringify(kind.default),
  }));
  // A game may describe a shared property in its own words.
  const properties = new Map(
    [...base.cssProperties, ...(element.cssProperties ?? [])].map((each) => [each.name, each]),
  );
  return {
    ...element,
    tagName: tag,
    attributes: fields.map((field) => ({
      ...field,
      name: kebabCase(field.name),
      fieldName: field.name,
    })),
    members: [
      ...fields.map((field) => ({ kind: 'field', ...field })),
      ...base.members,
      ...element.members,
    ],
    events: base.events,
    cssProperties: [...properties.values()],
  };
}

function moduleOf(described) {
  // The base class is internal, and its members are already listed with each element's own.
  const element = { ...described, superclass: undefined };
  const { name, tagName } = element;
  const path = `dist/modules/components/${tagName === 'bot-lab' ? 'tools/' : ''}${tagName}/index.js`;
  const declaration = { name, module: path };
  const exports = [
    { kind: 'js', name, declaration },
    { kind: 'custom-element-definition', name: tagName, declaration },
  ];
  return { kind: 'javascript-module', path, declarations: [element], exports };
}

export async function writeElementManifest() {
  const elements = [
    ...(await Promise.all(GAMES.map(describeGame))),
    analyze('tools/bot-lab/element'),
  ];
  const manifest = { schemaVersion: '1.0.0', modules: elements.map(moduleOf) };
  writeFileSync('dist/custom-elements.json', JSON.stringify(manifest, null, 2));
}
