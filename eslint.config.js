import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const GAMES = ['avoid-primes', 'color-race', 'snake-game', 'sudoku-board', 'sum-levels'];
/** The files of a game that may touch the DOM. All its others must run anywhere. */
const GAME_UI = ['element.ts', 'index.ts', 'view/**'];
const DOM = ['lit', 'lit/*', '**/ui/**', '**/view/**', '**/element.js'];
const ABOVE_GAMES = ['**/hosts/**', '**/site/**'];

/** Imports run one way: site → hosts → games → ui → core. */
const forbid = (files, group, ignores = []) => ({
  files,
  ignores,
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: [{ group, message: 'See the layers in docs/architecture.md.' }] },
    ],
  },
});

export default defineConfig(
  { ignores: ['dist', 'site', 'storybook-static', 'screenshots'] },
  js.configs.recommended,
  ts.configs.recommended,
  lit.configs['flat/recommended'],
  wc.configs['flat/recommended'],
  { languageOptions: { globals: { ...globals.browser, ...globals.node, ...globals.mocha } } },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    // Lit binds `@click=${this.method}` to the element.
    rules: { '@typescript-eslint/unbound-method': 'off' },
  },
  // A hook's default may ignore what its overrides need.
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }] } },
  // An element's setting properties are made at run time, so their types are merged into its class.
  {
    files: ['src/games/*/element.ts'],
    rules: {
      '@typescript-eslint/no-empty-object-type': 'off',
      '@typescript-eslint/no-unsafe-declaration-merging': 'off',
    },
  },
  // Chai asserts with bare expressions.
  { files: ['test/**'], rules: { '@typescript-eslint/no-unused-expressions': 'off' } },
  forbid(['src/core/**'], [...DOM, '**/games/**', ...ABOVE_GAMES]),
  forbid(['src/ui/**'], ['**/games/**', ...ABOVE_GAMES]),
  forbid(['src/hosts/**'], ['**/site/**']),
  GAMES.flatMap((game) => {
    const others = GAMES.filter((other) => other !== game).map((other) => `**/${other}/**`);
    const ui = GAME_UI.map((file) => `src/games/${game}/${file}`);
    return [
      forbid(ui, [...others, ...ABOVE_GAMES]),
      forbid([`src/games/${game}/**`], [...DOM, ...others, ...ABOVE_GAMES], ui),
    ];
  }),
);
