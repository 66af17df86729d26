import { gzipSync } from 'node:zlib';
import { edited, parse, visit } from './syntax.js';

const LONG_TEXT = 250;

/**
 * Minified code with its style sheets and other long texts moved together to the end, if that makes
 * it smaller. Gzip looks only 32 kB back, and codes each stretch by the letters that are common in it.
 */
export function gatherTexts(code, isModule) {
  const tagged = new Set();
  const nodes = [];
  visit(parse(code), {
    TaggedTemplateExpression: ({ quasi }) => tagged.add(quasi),
    TemplateLiteral: (node) => !tagged.has(node) && !node.expressions.length && nodes.push(node),
    Literal: (node) => typeof node.value === 'string' && nodes.push(node),
  });
  const isCss = (text) => /{[a-z-]+:/.test(text);
  const texts = nodes
    .filter(({ start, end }) => end - start > LONG_TEXT)
    .map(({ start, end }) => ({ start, end, source: code.slice(start, end) }))
    .sort((a, b) => isCss(b.source) - isCss(a.source))
    .map((text, i) => ({ ...text, name: `$${i}` }))
    .map((text) => ({
      ...text,
      text: /\w/.test(code[text.start - 1]) ? ` ${text.name}` : text.name,
    }));
  if (!texts.length) return code;

  const rest = edited(code, texts);
  const gathered = isModule
    ? `${rest};let ${texts.map(({ name, source }) => `${name}=${source}`)}`
    : `((${texts.map(({ name }) => name)})=>{${rest}})(${texts.map(({ source }) => source)});`;
  const [before, after] = [code, gathered].map((it) => gzipSync(it, { level: 9 }).length);
  return after < before ? gathered : code;
}
