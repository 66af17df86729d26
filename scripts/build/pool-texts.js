import ts from 'typescript';

const LANGUAGES = ['en', 'fr', 'fa'];
const SEPARATOR = '|';

/** The three sentences of an `{ en, fa, fr }` literal, or nothing for any other node. */
function sentencesOf(node) {
  if (!ts.isObjectLiteralExpression(node) || node.properties.length !== LANGUAGES.length) return;
  const values = LANGUAGES.map(
    (lang) => node.properties.find(({ name }) => name?.text === lang)?.initializer,
  );
  const isPlain = (value) => value && ts.isStringLiteral(value) && !value.text.includes(SEPARATOR);
  return values.every(isPlain) ? values.map(({ text }) => text) : undefined;
}

/**
 * Moves a script's texts into one string for each language. The source keeps translations side by
 * side, where they are easy to check; gzip does better when each language is in one place.
 */
export function poolTexts(code) {
  const texts = [];
  let rest = '';
  let copiedTo = 0;
  const visit = (node) => {
    const sentences = sentencesOf(node);
    if (!sentences) return ts.forEachChild(node, visit);
    rest += `${code.slice(copiedTo, node.getStart())}/*#__PURE__*/$text(${texts.push(sentences) - 1})`;
    copiedTo = node.end;
  };
  visit(ts.createSourceFile('script.js', code, ts.ScriptTarget.Latest, true));

  const pools = LANGUAGES.map((_, i) =>
    JSON.stringify(texts.map((text) => text[i]).join(SEPARATOR)),
  );
  return `(($en, $fr, $fa) => {
    const $text = (index) => ({ en: $en[index], fr: $fr[index], fa: $fa[index] });
    ${rest}${code.slice(copiedTo)}
  })(${pools.map((pool) => `${pool}.split('${SEPARATOR}')`)})`;
}
