// The package's ES modules: one for each source file.
import { execFile } from 'node:child_process';
import { chmodSync, copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import { normalizePath } from 'vite';
import { giveUp } from '../lib/browser.js';
import { LANGS } from '../lib/languages.js';
import { buildLibrary } from './bundle.js';
import { write } from './files.js';
import { languageEntry } from './languages.js';

const require = createRequire(import.meta.url);
const { bin, dependencies, peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const INSTALLED = Object.keys({ ...dependencies, ...peerDependencies });

/** The site and the pages' own scripts are shipped only as bundles. */
const NOT_A_MODULE = /^(site|runtime\/page)\/|\.d\.ts$/;

const isInstalled = (id) =>
  id.startsWith('node:') || INSTALLED.some((name) => id === name || id.startsWith(`${name}/`));

export async function buildModules() {
  const sources = readdirSync('src', { recursive: true })
    .map(normalizePath)
    .filter((path) => path.endsWith('.ts') && !NOT_A_MODULE.test(path));
  const entry = Object.fromEntries(sources.map((path) => [path.slice(0, -3), `src/${path}`]));
  const modules = await buildLibrary(entry, {
    external: isInstalled,
    checks: { ineffectiveDynamicImport: false },
    output: {
      preserveModules: true,
      preserveModulesRoot: 'src',
      // A CommonJS library is copied in, so that a browser can import the engine with no bundler.
      entryFileNames: ({ name }) => `${name.replace(/.*node_modules/, 'vendor')}.js`,
    },
  });
  for (const { fileName, code } of modules) write(`dist/${fileName}`, code);
  for (const lang of LANGS) {
    write(`dist/lang/${lang}.js`, languageEntry(lang, '..'));
    write(`dist/lang/${lang}.d.ts`, 'export {};\n');
  }
  chmodSync(bin['game-widgets'], 0o755);
}

/** Checks the types, and writes the declarations of the package's entries. */
export async function buildTypes() {
  const tsc = require.resolve('typescript/bin/tsc');
  await promisify(execFile)(process.execPath, [tsc, '-p', 'tsconfig.build.json']).catch(
    ({ stdout }) => giveUp(`The types are wrong.\n${stdout}`),
  );
  copyFileSync('src/frameworks.d.ts', 'dist/frameworks.d.ts');
}
