// Shortens the property names that nothing outside a script can see. Terser leaves them all.
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { edited, parse, visit } from './syntax.js';

/** Terser's list of the browsers' own names, which it does not export. */
const terserPackage = pathToFileURL(createRequire(import.meta.url).resolve('terser/package.json'));
const { domprops } = await import(new URL('tools/domprops.js', terserPackage));

/** Commonest first, as in the names that Terser gives to variables. */
export const LETTERS = [...'etnrisoalcudhpmfgbvywkxjqzESTCAMPNRIDLOFHBUWVGKYJXQZ'];

function* shortNames() {
  yield* LETTERS;
  for (const first of LETTERS) for (const second of LETTERS) yield first + second;
}

/** Each place where code names a property without quotes, and each word that it has as text. */
function scan(code) {
  const places = [];
  const texts = new Set();
  const onKey = ({ key, computed, shorthand }) =>
    !computed && key.type === 'Identifier' && places.push({ node: key, isShorthand: shorthand });
  const onText = (text) => {
    texts.add(text);
    // A message's `{placeholder}`, and a template's `.property=`.
    for (const [, word] of text.matchAll(/(?:{| \.)(\w+)[}=]/g)) texts.add(word);
  };
  visit(parse(code), {
    MemberExpression: ({ property, computed }) => onKey({ key: property, computed }),
    Property: onKey,
    MethodDefinition: onKey,
    PropertyDefinition: onKey,
    Literal: ({ value }) => typeof value === 'string' && onText(value),
    TemplateElement: ({ value }) => onText(value.raw),
  });
  return { places, texts };
}

/**
 * Renames properties alike in chunks that run together.
 * @param exposed - The names that must stay, as far as the types can tell.
 * @param onElements - These get a `$`, to keep clear of whatever a page puts on an element.
 */
export function renameProperties(codes, { exposed, onElements }) {
  const scans = codes.map(scan);
  const counts = new Map();
  for (const { node } of scans.flatMap(({ places }) => places))
    counts.set(node.name, (counts.get(node.name) ?? 0) + 1);

  const kept = new Set([...domprops, ...exposed, ...scans.flatMap(({ texts }) => [...texts])]);
  const wanted = [...counts.keys()]
    .filter((name) => name.length > 2 && !kept.has(name))
    .sort((a, b) => counts.get(b) - counts.get(a));
  const isFree = (name) => !counts.has(name) && !exposed.has(name);
  const free = [...shortNames()].filter(isFree);
  const freeOnElements = [...shortNames()].map((name) => `$${name}`).filter(isFree);
  const renamed = new Map(
    wanted.map((name) => [name, (onElements.has(name) ? freeOnElements : free).shift()]),
  );

  return codes.map((code, i) => {
    const edits = scans[i].places
      .filter(({ node }) => renamed.has(node.name))
      .map(({ node: { name, start, end }, isShorthand }) => ({
        start,
        end,
        text: renamed.get(name) + (isShorthand ? `: ${name}` : ''),
      }));
    return edited(code, edits);
  });
}

/** The same, unless this is a quick build, which has no analysis. */
export const shorten = (codes, { analysis }) =>
  analysis ? renameProperties(codes, analysis) : codes;
