import { transform } from 'lightningcss';
import ts from 'typescript';

// The usual plugin for this cannot read nested CSS.

const minifyCss = (text, filename) =>
  transform({ filename, code: Buffer.from(text), minify: true })
    .code.toString()
    .replaceAll('\\', '\\\\');

/** Drops only the white space that no layout can depend on: between tags, and inside them. */
const minifyHtml = (text) =>
  text
    .replace(/>\s*\n\s*</g, '><')
    .replace(/\s+(\/?>)/g, '$1')
    .replace(/\s+/g, ' ');

/** A Vite plugin that minifies the text of Lit's `css`, `html` and `svg` templates. */
export const minifyTemplates = () => ({
  name: 'minify-templates',
  enforce: 'pre',
  transform(code, id) {
    if (!id.endsWith('.ts') || !code.includes("from 'lit'")) return null;
    const pieces = [];
    const visit = (node) => {
      const tag = ts.isTaggedTemplateExpression(node) && node.tag.getText();
      if (['css', 'html', 'svg'].includes(tag)) {
        const { head = node.template, templateSpans = [] } = node.template;
        const minify = tag === 'css' ? minifyCss : minifyHtml;
        for (const piece of [head, ...templateSpans.map(({ literal }) => literal)]) {
          const start = piece.getStart() + 1;
          pieces.push({
            start,
            end: start + piece.rawText.length,
            text: minify(piece.rawText, id),
          });
        }
      }
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(id, code, ts.ScriptTarget.Latest, true));
    return pieces
      .sort((a, b) => b.start - a.start)
      .reduce((out, { start, end, text }) => out.slice(0, start) + text + out.slice(end), code);
  },
});
