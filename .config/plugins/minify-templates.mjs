// A Rollup plugin: a minifier leaves the inside of Lit's templates alone, so this shortens it.
import { transformSync } from 'esbuild';
import { edited, nodesOf } from './syntax-tree.mjs';

/** One space stands for any run of them, so the page looks the same as with the source. */
function collapse(text) {
  return text.replace(/\s*\n\s*(?=\/>|>)/g, '').replace(/\s*\n\s*/g, ' ');
}

/** As against a piece that ends in the middle of a rule, or has an escape for JavaScript. */
function isWholeRules(css) {
  return css.split('{').length === css.split('}').length && !css.includes('\\');
}

/** esbuild leaves the spaces in a custom property's value and in a query's range. */
function minified(css) {
  const { code } = transformSync(css, { loader: 'css', minify: true, charset: 'utf8' });
  return code.trim().replace(/("[^"]*")|(?<=[:,]) | (?=[<>])|(?<=[<>]=?) /g, '$1');
}

function editsOf({ tag, quasi: { quasis } }) {
  if (!['css', 'html', 'svg'].includes(tag.name)) return [];
  return quasis.map(({ start, end, value: { raw } }) => {
    const text = tag.name === 'css' && isWholeRules(raw) ? minified(raw) : collapse(raw);
    return { start, end, text };
  });
}

export function minifyTemplates() {
  return {
    name: 'minify-templates',
    transform: {
      filter: { id: { exclude: /node_modules/ } },
      handler(code) {
        return edited(code, nodesOf('TaggedTemplateExpression', this.parse(code)).flatMap(editsOf));
      },
    },
  };
}
