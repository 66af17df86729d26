// The package's ES modules: one for each source file that an entry needs.
import { execFile } from 'node:child_process';
import { chmodSync, copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { posix, resolve } from 'node:path';
import { promisify } from 'node:util';
import { transformWithOxc } from 'vite';
import { giveUp } from '../lib/browser.js';
import { LANGS } from '../lib/languages.js';
import { write } from './files.js';
import { languageEntry } from './languages.js';
import { parse, visit } from './syntax.js';
import { rewriteTemplates } from './templates.js';

const require = createRequire(import.meta.url);

/** That library is CommonJS. This copy lets a browser import the engine without a bundler. */
const LZ_STRING = 'dist/lz-string.js';

const COMMAND = 'hosts/command/main';

/** The command finds these by their path, and the tests import them. */
const UNLISTED = /^(?!site\/)(.*locales\/[a-z]+|hosts\/[\w-]+)\.ts$/;

/** The source files behind the package's `exports`, the command and the unlisted modules. */
function entries() {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const exported = Object.values(exports).flatMap(
    (to) => /^\.\/dist\/([^*]+)\.js$/.exec(to.default)?.[1] ?? [],
  );
  const unlisted = readdirSync('src', { recursive: true }).flatMap(
    (path) => UNLISTED.exec(path.replaceAll('\\', '/'))?.[1] ?? [],
  );
  return [...exported, COMMAND, ...unlisted].map((name) => `src/${name}.ts`);
}

function importsOf(code) {
  const paths = [];
  const note = ({ source }) => source?.value?.startsWith('.') && paths.push(source.value);
  visit(parse(code), {
    ImportDeclaration: note,
    ImportExpression: note,
    ExportAllDeclaration: note,
    ExportNamedDeclaration: note,
  });
  return paths;
}

export async function buildModules() {
  // A set's loop also visits what is added on the way.
  const files = new Set(entries());
  for (const file of files) {
    const source = rewriteTemplates(readFileSync(file, 'utf8'), file);
    const { code } = await transformWithOxc(source, resolve(file), {
      target: 'es2022',
      sourcemap: false,
    });
    const path = file.replace(/^src(.*)ts$/, 'dist$1js');
    write(path, code.replace('"lz-string"', `"${posix.relative(posix.dirname(path), LZ_STRING)}"`));
    for (const imported of importsOf(code))
      files.add(posix.join(posix.dirname(file), imported.replace(/js$/, 'ts')));
  }
  write(LZ_STRING, `${readFileSync(require.resolve('lz-string'))}\nexport default LZString;\n`);
  for (const lang of LANGS) {
    write(`dist/lang/${lang}.js`, languageEntry(lang, '..'));
    write(`dist/lang/${lang}.d.ts`, 'export {};\n');
  }
  chmodSync(`dist/${COMMAND}.js`, 0o755);
}

/** Checks the types, and writes the declarations of the package's entries. */
export async function buildTypes() {
  const tsc = require.resolve('typescript/bin/tsc');
  await promisify(execFile)(process.execPath, [tsc, '-p', 'tsconfig.build.json']).catch(
    ({ stdout }) => giveUp(`The types are wrong.\n${stdout}`),
  );
  copyFileSync('src/frameworks.d.ts', 'dist/frameworks.d.ts');
}
