import { flatten } from './styles.js';
import { edited, parse, visit } from './syntax.js';

const flattenCss = ({ cooked }, id) => flatten(cooked, id).replaceAll('\\', '\\\\');

/** Drops only the white space that no layout can depend on: between tags, and inside them. */
const minifyHtml = ({ raw }) =>
  raw
    .replace(/>\s*\n\s*</g, '><')
    .replace(/\s+(\/?>)/g, '$1')
    .replace(/\s+/g, ' ')
    .replace(/( [a-z-]+)="([\w-]+)"(?=[ >])/g, '$1=$2');

const REWRITERS = new Map([
  ['css', flattenCss],
  ['html', minifyHtml],
  ['svg', minifyHtml],
]);

/** A module with its `css` templates flattened, and its `html` and `svg` templates minified. */
export function rewriteTemplates(code, id, { isLean = false } = {}) {
  const edits = [];
  visit(parse(code, id), {
    TaggedTemplateExpression({ tag, quasi }) {
      // Lean Lit's `css` takes any list of texts, and `gatherTexts` can move a text that has no tag.
      if (isLean && tag.name === 'css') {
        const text = `([${JSON.stringify(flatten(quasi.quasis[0].value.cooked, id))}])`;
        if (quasi.expressions.length) throw new Error(`${id}: a style sheet has an expression.`);
        return edits.push({ start: quasi.start, end: quasi.end, text });
      }
      const rewrite = REWRITERS.get(tag.name);
      for (const { value, start } of rewrite ? quasi.quasis : []) {
        // In TypeScript's tree, a piece begins at the mark before it.
        const from = code.indexOf(value.raw, start + (id.endsWith('.ts') ? 1 : 0));
        edits.push({ start: from, end: from + value.raw.length, text: rewrite(value, id) });
      }
    },
  });
  return edited(code, edits);
}

/** The same as a Vite plugin. The usual one for Lit cannot read nested CSS. */
export const templates = (options) => ({
  name: 'templates',
  enforce: 'pre',
  transform: {
    filter: { id: /\/src\/.*\.ts$/, code: "from 'lit'" },
    handler: (code, id) => ({ code: rewriteTemplates(code, id, options), map: null }),
  },
});
