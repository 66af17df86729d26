import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, test } from 'node:test';
import ts from 'typescript';
import { LANGS } from '../../scripts/lib/languages.js';
import { TAGS } from '../../scripts/lib/tags.js';

const FOLDERS = readdirSync('src', { recursive: true })
  .filter((path) => /(^|[\\/])locales$/.test(path))
  .map((path) => `src/${path}`);
const TRANSLATIONS = LANGS.filter((lang) => lang !== 'en');

/** A language file's tables. It imports nothing but types, so it runs on its own. */
async function tablesOf(folder, lang) {
  const source = readFileSync(`${folder}/${lang}.ts`, 'utf8');
  const code = ts.transpile(source, {
    module: ts.ModuleKind.ESNext,
    target: ts.ScriptTarget.ESNext,
  });
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

const messagesOf = (tables) => Object.assign({}, ...Object.values(tables));
const formsOf = (message) => (typeof message === 'string' ? { other: message } : message);
const placeholdersOf = (text) => [...new Set(text.match(/{\w+}/g))].sort();
const linesOf = (text) => text.split('\n').length;

test('there are six languages', () => {
  assert.deepEqual(LANGS, ['ar', 'de', 'en', 'es', 'fa', 'fr']);
});

for (const folder of FOLDERS) {
  describe(folder, () => {
    test('uses no name in two tables', async () => {
      const names = Object.values(await tablesOf(folder, 'en')).flatMap(Object.keys);
      assert.deepEqual(names, [...new Set(names)]);
    });

    for (const lang of TRANSLATIONS) {
      test(`has every text in ${lang}, with the placeholders that English has`, async () => {
        const [english, own] = [await tablesOf(folder, 'en'), await tablesOf(folder, lang)];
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
  const namesIn = async (folder) => Object.keys((await tablesOf(folder, 'en')).player);
  const taken = [...(await namesIn('src/locales')), ...(await namesIn('src/hosts/locales'))];
  // Avoid Primes was released with its own `start`, which is the square and not the button.
  const released = { 'avoid-primes': ['start'] };
  for (const tag of TAGS) {
    const own = await namesIn(`src/games/${tag}/locales`);
    assert.deepEqual(
      own.filter((name) => taken.includes(name)),
      released[tag] ?? [],
      tag,
    );
  }
});

test('a missing text fails the type check, in every table of every language', () => {
  const files = FOLDERS.flatMap((folder) =>
    TRANSLATIONS.map((lang) => resolve(folder, `${lang}.ts`)),
  );
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, '.');
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => {
    const source = readFileSync(file, 'utf8');
    const isEnglish = /locales[\\/]en\.ts$/.test(file);
    return isEnglish
      ? source.replace(/^export const \w+ = {/gm, "$& untranslated: 'New',")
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
