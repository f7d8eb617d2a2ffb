// The catalogs against the code: each text is asked for, and a player is shown no words but theirs.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import ts from 'typescript';
import { ENGLISH, TOOLS } from '../support/catalogs.js';

const ROOT = join(import.meta.dirname, '../..');
const read = (path) => readFileSync(join(ROOT, path), 'utf8');

const FOR_AUTHORS =
  /^components\/(site\/teach|tools\/(bot-lab|builder|grading|lab-picker|python|wordpress))\//;
/** The properties and functions that take words to show or to say. */
const SHOWN =
  /^(again|announce|ariaLabel|detail|fillText|label|praise|remark|text|textContent|title)$/;
const SPOKEN = /\s(?:alt|aria-(?:label|\w*description|valuetext)|placeholder|title)="([^"]*)"/g;
/** Stands for an expression in a template. */
const HOLE = '§';

function nodesOf(code) {
  const nodes = [];
  const visit = (node) => {
    if (ts.isImportDeclaration(node) || ts.isTypeNode(node)) return;
    nodes.push(node);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('code.ts', code, ts.ScriptTarget.Latest, true));
  return nodes;
}

const SOURCES = ['components', 'games']
  .flatMap((top) =>
    readdirSync(join(ROOT, top), { recursive: true }).map((path) => join(top, path)),
  )
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.ts') && !/\/languages\/|\/texts\.ts$/.test(path))
  .map((path) => ({ path, nodes: nodesOf(read(path)) }));

/** What an expression may be, as far as that is written out in it. */
function textsOf(node) {
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(textsOf);
  if (!ts.isTemplateExpression(node)) return [];
  const pieces = [node.head, ...node.templateSpans.map(({ literal }) => literal)];
  return [pieces.map(({ text }) => text).join(HOLE)];
}

/** Its text between the tags, be it in an expression, and its attributes that are read out. */
function shownInTemplate(template) {
  const pieces = textsOf(template)[0].split(HOLE);
  const markup = pieces.reduce(
    (before, piece, index) =>
      before + textsOf(template.templateSpans[index - 1].expression).join(' ') + piece,
  );
  return [markup.replace(/<[^>]*>/g, ' '), ...[...markup.matchAll(SPOKEN)].map(([, text]) => text)];
}

function shownBy(node) {
  const takesWords = (target) => SHOWN.test((target.name ?? target).text);
  if (ts.isTaggedTemplateExpression(node))
    return ['html', 'svg'].includes(node.tag.text) ? shownInTemplate(node.template) : [];
  if (ts.isPropertyAssignment(node) && takesWords(node)) return textsOf(node.initializer);
  if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.EqualsToken)
    return takesWords(node.left) ? textsOf(node.right) : [];
  if (ts.isCallExpression(node) && takesWords(node.expression))
    return node.arguments.flatMap(textsOf);
  return [];
}

const KEYS = new Set(Object.values(ENGLISH).flatMap(Object.keys));
const isKeyOrColour = (text) => KEYS.has(text) || /^(#|\w+\.§)/.test(text);

const wordsShownIn = (nodes) =>
  nodes
    .flatMap(shownBy)
    .filter((text) => !isKeyOrColour(text))
    .flatMap((text) => text.match(/\p{L}{2,}/gu) ?? []);

/** Whether the code has a key whole, or puts it together from names that it has. */
function askedFor(nodes, alsoNamed = []) {
  const isName = (node) =>
    ts.isStringLiteralLike(node) || (ts.isPropertyAssignment(node.parent ?? node) && node.text);
  const names = new Set([...nodes.filter(isName).map(({ text }) => text), ...alsoNamed]);
  const patterns = nodes
    .filter(ts.isTemplateExpression)
    .flatMap(textsOf)
    .filter((text) => /^[\w.§-]+$/.test(text) && /[^§]/.test(text))
    .map((text) => RegExp(`^${text.replaceAll('.', '\\.').replaceAll(HOLE, '(.+)')}$`));
  const isAsked = (key) =>
    names.has(key) ||
    /^\d+$/.test(key) ||
    patterns.some((pattern) => pattern.exec(key)?.slice(1).every(isAsked));
  return isAsked;
}

describe('a player’s texts', () => {
  it('are each asked for by the code', () => {
    const inPage = [...read('index.html').matchAll(/data-text="(.*?)"/g)].map(([, key]) => key);
    const isAsked = askedFor(
      SOURCES.flatMap(({ nodes }) => nodes),
      inPage,
    );
    const unused = Object.entries(ENGLISH)
      .filter(([name]) => !TOOLS.includes(name))
      .flatMap(([, texts]) => Object.keys(texts).filter((key) => !isAsked(key)));
    expect(unused).to.eql([]);
  });

  it('are nowhere written into the code', () => {
    const found = SOURCES.filter(({ path }) => !FOR_AUTHORS.test(path)).flatMap(({ path, nodes }) =>
      wordsShownIn(nodes).map((word) => `${path}: ${word}`),
    );
    expect(found).to.eql([]);
  });
});

describe('the search of the code', () => {
  it('tells a key that is asked for from one that is not', () => {
    const isAsked = askedFor(nodesOf("t('menu'); t(`medal.${medal}`); medal = 'gold';"));
    expect(['menu', 'medal.gold', 'medal.tin', 'par'].filter(isAsked)).to.eql([
      'menu',
      'medal.gold',
    ]);
  });

  it('finds words in templates, in labels, in announcements and on a canvas', () => {
    const code = `html\`<b class="big" aria-label="One">Two \${won ? 'Three' : t('score')}</b>\`;
      button({ label: 'Four', icon: 'arrow' }); announce(\`Five \${count}\`);
      node.textContent = 'Six'; pen.text('#fff', 'Seven', 8);`;
    expect(wordsShownIn(nodesOf(code)).join(' ')).to.equal('Two Three One Four Five Six Seven');
  });
});
