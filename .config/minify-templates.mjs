// A Rollup plugin: terser leaves the inside of Lit's templates alone, so this shortens it.
import { transformSync } from 'esbuild';

function* taggedTemplates(node) {
  if (node?.type === 'TaggedTemplateExpression') yield node;
  for (const child of Object.values(node ?? {})) {
    if (typeof child === 'object') yield* taggedTemplates(child);
  }
}

/** One space stands for any run of them, so the page looks the same as with the source. */
function collapse(text) {
  return text.replace(/\s*\n\s*(?=\/>|>)/g, '').replace(/\s*\n\s*/g, ' ');
}

function editsOf({ tag, quasi: { quasis } }, code) {
  if (!['css', 'html', 'svg'].includes(tag.name)) return [];
  return quasis.map(({ start, value: { raw } }) => {
    const isWholeSheet = tag.name === 'css' && quasis.length === 1 && !raw.includes('\\');
    const text = isWholeSheet
      ? transformSync(raw, { loader: 'css', minify: true, charset: 'utf8' }).code.trim()
      : collapse(raw);
    const from = code.indexOf(raw, start);
    return { from, to: from + raw.length, text };
  });
}

export function minifyTemplates() {
  return {
    name: 'minify-templates',
    transform(code) {
      const edits = [...taggedTemplates(this.parse(code))].flatMap((node) => editsOf(node, code));
      return edits
        .sort((a, b) => b.from - a.from)
        .reduce(
          (result, { from, to, text }) => result.slice(0, from) + text + result.slice(to),
          code,
        );
    },
  };
}
