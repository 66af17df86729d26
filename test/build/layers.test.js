import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { it } from 'node:test';
import { ESLint } from 'eslint';
import ts from 'typescript-eslint';

const eslint = new ESLint({
  overrideConfig: { ...ts.configs.disableTypeChecked, files: ['**/*.ts'] },
});

const isRefused = async (filePath, code) =>
  (await eslint.lintText(code, { filePath: `src/${filePath}` }))[0].messages.some(({ ruleId }) =>
    ruleId?.startsWith('no-restricted'),
  );

const CASES = [
  ['kit/kernel/a.ts', 'document.title;', true],
  ['kit/kernel/a.ts', 'globalThis.localStorage.clear();', true],
  ['kit/kernel/a.ts', 'process.exit();', true],
  ['kit/kernel/a.ts', "import 'lit';", true],
  ['kit/kernel/a.ts', "import '../frame/keys.js';", true],
  ['kit/kernel/a.ts', 'new Intl.NumberFormat(); new TextEncoder();', false],
  ['games/snake-game/board.ts', 'window.alert();', true],
  ['games/snake-game/board.ts', "import './view/styles.js';", true],
  ['games/snake-game/view/a.ts', "import 'lit'; window.alert();", false],
  ['games/snake-game/element.ts', "import '../sum-levels/game.js';", true],
  ['games/snake-game/board.ts', "import '../../kit/rules.js';", false],
  ['games/snake-game/board.ts', "import '../../kit/index.js';", true],
  ['games/snake-game/element.ts', "import '../../kit/index.js';", false],
  ['games/snake-game/element.ts', "import '../../kit/frame/focus.js';", true],
  ['games/snake-game/element.ts', "import '../../locales/built-in.js';", true],
  ['games/catalog.ts', "import '../lesson/file.js';", true],
  ['kit/frame/a.ts', "import '../../games/catalog.js';", true],
  ['lesson/a.ts', "import '../runtime/tree.js';", true],
  ['runtime/a.ts', "import '../tools/embed.js';", true],
  ['tools/a.ts', "import '../site/main.js';", true],
  ['tools/a.ts', "import '../lesson/file.js';", false],
];

for (const [file, code, expected] of CASES) {
  it(`ESLint ${expected ? 'refuses' : 'allows'} ${code} in ${file}`, async () =>
    assert.equal(await isRefused(file, code), expected));
}

/** The modules that must run before this one: those that it imports, other than for their types. */
const importsOf = (file) =>
  [
    ...readFileSync(file, 'utf8').matchAll(
      /^(?:import|export) (?!type )(?:[^;']*from )?'(\.[^']+)\.js';/gm,
    ),
  ].map(([, path]) => join(dirname(file), `${path}.ts`));

it('no module imports itself, by however long a way', () => {
  const checked = new Set();
  const follow = (file, way) => {
    assert.ok(!way.includes(file), [...way.slice(way.indexOf(file)), file].join(' → '));
    if (checked.has(file)) return;
    for (const next of importsOf(file)) follow(next, [...way, file]);
    checked.add(file);
  };
  const files = readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.ts'));
  for (const file of files) follow(join('src', file), []);
  assert.ok(checked.size >= files.length);
});
