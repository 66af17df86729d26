import { parseSync, Visitor } from 'vite';
import { flatten } from './styles.js';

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
function rewriteTemplates(code, id) {
  const pieces = [];
  const TaggedTemplateExpression = ({ tag, quasi }) => {
    const rewrite = REWRITERS.get(tag.name);
    if (rewrite) pieces.push(...quasi.quasis.map((piece) => ({ ...piece, rewrite })));
  };
  new Visitor({ TaggedTemplateExpression }).visit(parseSync(id, code).program);
  // From the last to the first, so that no edit moves a piece that is still to come.
  for (const { start, value, rewrite } of pieces.sort((a, b) => b.start - a.start)) {
    // A piece begins at the mark before it.
    const from = start + 1;
    code = code.slice(0, from) + rewrite(value, id) + code.slice(from + value.raw.length);
  }
  return code;
}

/** The same as a Vite plugin. The usual one for Lit cannot read nested CSS. */
export const templates = () => ({
  name: 'templates',
  enforce: 'pre',
  transform: {
    filter: { id: /\/src\/.*\.ts$/, code: "from 'lit'" },
    handler: (code, id) => ({ code: rewriteTemplates(code, id), map: null }),
  },
});
