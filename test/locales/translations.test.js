import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { after, describe, test } from 'node:test';
import ts from 'typescript';
import { createServer } from 'vite';
import { hasTexts, LANGS } from '../../scripts/lib/languages.js';
import { TAGS } from '../../scripts/lib/tags.js';

const TRANSLATIONS = LANGS.filter((lang) => lang !== 'en');
const SCOPES = readdirSync('src/locales/de').map((file) => file.replace('.ts', ''));

const fileOf = (scope, lang) => resolve(`src/locales/${lang}/${scope}.ts`);

/** The file whose English a translation's type comes from. */
function englishFileOf(scope) {
  const [, path] = /as en from '(.*)\.js'/.exec(readFileSync(fileOf(scope, 'de'), 'utf8'));
  return resolve('src/locales/de', `${path}.ts`);
}

/** One server reads them all, which is far quicker than one for each. */
const vite = await createServer({
  configFile: false,
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false, watch: null },
});
after(() => vite.close());

async function tablesOf(scope, lang) {
  const file = lang === 'en' ? englishFileOf(scope) : fileOf(scope, lang);
  const { player, author } = await vite.ssrLoadModule(file);
  return { ...(player && { player }), ...(author && { author }) };
}

const messagesOf = (tables) => Object.assign({}, ...Object.values(tables));
const formsOf = (message) => (typeof message === 'string' ? { other: message } : message);
const placeholdersOf = (text) => [...new Set(text.match(/{\w+}/g))].sort();
const linesOf = (text) => text.split('\n').length;

test('the six languages have every file', () => {
  for (const lang of ['ar', 'de', 'es', 'fa', 'fr'])
    assert.deepEqual(
      SCOPES.filter((scope) => !hasTexts(lang, scope)),
      [],
      lang,
    );
});

for (const scope of SCOPES) {
  describe(scope, () => {
    test('uses no name in two tables', async () => {
      const names = Object.values(await tablesOf(scope, 'en')).flatMap(Object.keys);
      assert.deepEqual(names, [...new Set(names)]);
    });

    for (const lang of TRANSLATIONS.filter((lang) => hasTexts(lang, scope))) {
      test(`has every text in ${lang}, with the placeholders that English has`, async () => {
        const [english, own] = [await tablesOf(scope, 'en'), await tablesOf(scope, lang)];
        const namesOf = (tables) =>
          Object.entries(tables).flatMap(([table, messages]) =>
            Object.keys(messages).map((name) => `${table}.${name}`),
          );
        assert.deepEqual(namesOf(own).sort(), namesOf(english).sort());

        const categories = new Intl.PluralRules(lang).resolvedOptions().pluralCategories;
        const messages = messagesOf(own);
        for (const [name, original] of Object.entries(messagesOf(english))) {
          const { other } = formsOf(original);
          for (const [form, text] of Object.entries(formsOf(messages[name]))) {
            const where = `${name} (${form})`;
            // A form for one number, such as Arabic's for two, may say it in a word.
            const isNeeded = (placeholder) => form === 'other' || placeholder !== '{count}';
            assert.ok(categories.includes(form), `${where} is never used`);
            assert.notEqual(text.trim(), '', where);
            assert.equal(linesOf(text), linesOf(other), `${where} has other lines`);
            assert.deepEqual(
              placeholdersOf(text).filter(isNeeded),
              placeholdersOf(other).filter(isNeeded),
              where,
            );
          }
        }
      });
    }
  });
}

// A page rewords both kinds by a game's tag and a name.
test('no game’s text has the name of a shared one, or of a host’s', async () => {
  const namesIn = async (scope) => Object.keys((await tablesOf(scope, 'en')).player);
  const taken = [...(await namesIn('shared')), ...(await namesIn('runtime'))];
  // Avoid Primes was released with its own `start`, which is the square and not the button.
  const released = { 'avoid-primes': ['start'] };
  for (const tag of TAGS) {
    const own = await namesIn(tag);
    assert.deepEqual(
      own.filter((name) => taken.includes(name)),
      released[tag] ?? [],
      tag,
    );
  }
});

test('a missing text fails the type check, in every table of every language', () => {
  const files = SCOPES.flatMap((scope) =>
    TRANSLATIONS.filter((lang) => hasTexts(lang, scope)).map((lang) => fileOf(scope, lang)),
  );
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, '.');
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => {
    const source = readFileSync(file, 'utf8');
    const isEnglish = /messages\.ts$/.test(file);
    return isEnglish
      ? source.replace(/^export const (player|author) = {/gm, "$& untranslated: 'New',")
      : source;
  };
  const program = ts.createProgram(files, { ...options, types: [] }, host);
  for (const file of files) {
    const source = program.getSourceFile(file);
    const complaints = program
      .getSemanticDiagnostics(source)
      .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '))
      .filter((complaint) => complaint.includes("'untranslated' is missing"));
    assert.equal(complaints.length, source.text.match(/^export const /gm).length, file);
  }
});
