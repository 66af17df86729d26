import assert from 'node:assert/strict';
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
  ['core/a.ts', 'document.title;', true],
  ['core/a.ts', 'globalThis.localStorage.clear();', true],
  ['core/a.ts', 'process.exit();', true],
  ['core/a.ts', "import 'lit';", true],
  ['core/a.ts', "import '../ui/keys.js';", true],
  ['core/a.ts', 'new Intl.NumberFormat(); new TextEncoder();', false],
  ['games/snake-game/board.ts', 'window.alert();', true],
  ['games/snake-game/board.ts', "import './view/styles.js';", true],
  ['games/snake-game/view/a.ts', "import 'lit'; window.alert();", false],
  ['games/snake-game/element.ts', "import '../sum-levels/game.js';", true],
  ['games/fields.ts', "import '../lesson/file.js';", true],
  ['ui/a.ts', "import '../games/catalog.js';", true],
  ['lesson/a.ts', "import '../hosts/embed.js';", true],
  ['lesson/a.ts', "import '../games/catalog.js';", false],
  ['hosts/a.ts', "import '../site/main.js';", true],
  ['hosts/a.ts', "import '../lesson/file.js';", false],
  ['ui/a.ts', 'export let count = 0;', true],
];

for (const [file, code, expected] of CASES) {
  it(`ESLint ${expected ? 'refuses' : 'allows'} ${code} in ${file}`, async () =>
    assert.equal(await isRefused(file, code), expected));
}
