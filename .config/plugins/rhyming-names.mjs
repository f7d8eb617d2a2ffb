// A Rollup plugin: renames a minified script's variables and `#private` members, and no property.
// A minifier hands out letters in turn. This gives each name the letter that like code has in that
// place, so that gzip finds longer repeats.
import { parse } from 'acorn';
import { analyze } from 'eslint-scope';
import { gzip } from 'pako';
import { toAscii } from './ascii-only.mjs';
import { Rhymes } from './rhymes.mjs';
import { edited, nodesOf } from './syntax-tree.mjs';

/** Commonest in code first, as gzip writes those in the fewest bits. */
const LETTERS = [...'etsnoiralcdhupmfgbyvwxkjqzSTACEOPMNRLDIBFHGUVWKJQXYZ_$'];
const PAIRS = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
const KEYWORDS = ['do', 'if', 'in'];
/** In a scope with more names than this, only so many have one letter, and that a rare one. */
const CROWD = 46;
/** Each name that changes makes another worth changing. */
const PASSES = 6;

const treeOf = (code) => parse(code, { ecmaVersion: 2022, ranges: true });

/** `{ a }` becomes `{ a: a }`, so that the variable can be renamed and the property stay. */
function withoutShorthand(code) {
  const keys = nodesOf('Property', treeOf(code)).flatMap(({ shorthand, key }) =>
    shorthand ? key : [],
  );
  return edited(
    code,
    keys.map(({ start, name }) => ({ start, end: start, text: `${name}:` })),
  );
}

/**
 * A binding is one variable or private member: the `spans` of code that name it, the `rivals` whose
 * names it must not have, and whether it `isCrowded`.
 */
const newBinding = (count) => ({
  spans: new Map(),
  rivals: new Set(),
  isCrowded: count > CROWD,
});

function keepApart(bindings, others) {
  for (const binding of bindings) {
    for (const other of others) {
      binding.rivals.add(other);
      other.rivals.add(binding);
    }
  }
}

function variablesOf(scopes) {
  // By its declaration, since a class's name is a variable of two scopes.
  const bindings = new Map();
  const bindingsOf = (variables) =>
    [...new Set(variables)].flatMap((variable) => bindings.get(variable?.identifiers[0]) ?? []);
  // Outer scopes come first.
  for (const scope of scopes.filter(({ type }) => type !== 'global')) {
    for (const { identifiers, references } of scope.variables) {
      if (identifiers.length === 0) continue;
      const binding = bindings.get(identifiers[0]) ?? newBinding(scope.variables.length);
      bindings.set(identifiers[0], binding);
      for (const { start, end } of [
        ...identifiers,
        ...references.map(({ identifier }) => identifier),
      ])
        binding.spans.set(start, end);
    }
    const isInside = ({ start }) => start >= scope.block.start && start < scope.block.end;
    const seen = [
      ...scope.variables,
      ...scope.through.map(({ resolved }) => resolved),
      // A block may not declare again a `var` that is in it, or the parameter of its `catch`.
      ...scope.variableScope.variables.filter(({ identifiers }) => identifiers.some(isInside)),
      ...(scope.upper.type === 'catch' ? scope.upper.variables : []),
    ];
    keepApart(bindingsOf(scope.variables), bindingsOf(seen));
  }
  return [...bindings.values()];
}

/** A class within a class sees the members of the outer one, so the two are named as one. */
function privateMembersOf(tree) {
  let reached = 0;
  return nodesOf('ClassBody', tree)
    .sort((a, b) => a.start - b.start)
    .flatMap((body) => {
      if (body.start < reached) return [];
      reached = body.end;
      const uses = nodesOf('PrivateIdentifier', body);
      const names = [...new Set(uses.map(({ name }) => name))];
      const bindings = names.map(() => newBinding(names.length));
      for (const { name, start, end } of uses)
        bindings[names.indexOf(name)].spans.set(start + 1, end);
      keepApart(bindings, bindings);
      return bindings;
    });
}

/** The script's `bindings`, every `use` of one in the order of the code, and the `globals`. */
function read(code) {
  const tree = treeOf(code);
  const { scopes, globalScope } = analyze(tree, { ecmaVersion: 2022 });
  const uses = [...variablesOf(scopes), ...privateMembersOf(tree)]
    .flatMap((binding) => Array.from(binding.spans, ([start, end]) => ({ start, end, binding })))
    .sort((a, b) => a.start - b.start);
  const globals = globalScope.through.map(({ identifier }) => identifier.name);
  return { uses, bindings: [...new Set(uses.map(({ binding }) => binding))], globals };
}

function withNames(code, uses) {
  return edited(
    code,
    uses.map((use) => ({ ...use, text: use.binding.name })),
  );
}

const namesNear = ({ rivals }) => new Set(Array.from(rivals, ({ name }) => name));

/** Gives each binding a `name`, whose length it keeps. */
function nameInTurn(bindings, reserved) {
  const crowded = bindings.filter(({ isCrowded }) => isCrowded);
  crowded.sort((a, b) => b.spans.size - a.spans.size);
  for (const binding of new Set([...crowded, ...bindings])) {
    const taken = namesNear(binding);
    const isFree = (name) => !taken.has(name) && !reserved.has(name);
    const letters = binding.isCrowded ? LETTERS.slice(-CROWD) : LETTERS;
    binding.name = letters.find(isFree) ?? PAIRS.find(isFree);
  }
}

/** Gives each binding its `slots`, a list for each letter of its name. */
function rhymesOf(code, uses) {
  const places = [];
  let shift = 0;
  for (const { start, end, binding } of uses) {
    binding.slots ??= Array.from(binding.name, () => []);
    binding.slots.forEach((slots, index) => slots.push(places.push(start + shift + index) - 1));
    shift += binding.name.length - (end - start);
  }
  return new Rhymes(withNames(code, uses), places);
}

/** Gives a binding the cheapest name: a free one, or a letter whose holders can take its own. */
function improve(binding, rhymes, reserved) {
  const old = binding.name;
  const taken = namesNear(binding);
  const holdersOf = (name, { rivals }) => [...rivals].filter((rival) => rival.name === name);
  const savingOf = rhymes.savingsOf(binding.slots);
  let best = { name: old, saving: 0, holders: [] };
  for (const name of old.length === 1 ? LETTERS : PAIRS) {
    const own = savingOf(name);
    if (own <= best.saving || reserved.has(name) || (taken.has(name) && old.length > 1)) continue;
    const holders = taken.has(name) ? holdersOf(name, binding) : [];
    if (holders.some((holder) => holdersOf(old, holder).length > 1)) continue;
    const saving = holders.reduce((sum, { slots }) => sum + rhymes.savingsOf(slots)(old), own);
    if (saving > best.saving) best = { name, saving, holders };
  }
  for (const holder of best.holders) rhymes.write(holder.slots, (holder.name = old));
  rhymes.write(binding.slots, (binding.name = best.name));
}

/** Which binding each use means. Two scripts that differ only in their names have the same. */
function meaningOf({ uses, bindings, globals }) {
  const numbers = new Map(bindings.map((binding, index) => [binding, index]));
  return JSON.stringify([uses.map(({ binding }) => numbers.get(binding)), globals]);
}

export function withRhymingNames(source) {
  const code = withoutShorthand(toAscii(source));
  const script = read(code);
  const reserved = new Set([...KEYWORDS, ...script.globals]);
  if (reserved.has('eval')) throw new Error('A script with `eval` cannot have its names changed.');
  nameInTurn(script.bindings, reserved);
  const rhymes = rhymesOf(code, script.uses);
  const drafts = Array.from({ length: PASSES }, () => {
    rhymes.measure();
    for (const binding of script.bindings) improve(binding, rhymes, reserved);
    return withNames(code, script.uses);
  });
  // The last is not always the smallest.
  const sizes = drafts.map((draft) => gzip(draft, { level: 9 }).length);
  const renamed = drafts[sizes.indexOf(Math.min(...sizes))];
  if (meaningOf(read(renamed)) !== meaningOf(script))
    throw new Error('The new names would change what the script means.');
  return renamed;
}

export function rhymingNames() {
  return { name: 'rhyming-names', renderChunk: withRhymingNames };
}
