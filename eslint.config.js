import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { TAGS } from './scripts/lib/tags.js';

/** Imports run one way. Each of these may import only those after it. */
const LAYERS = ['site', 'testing', 'tools', 'runtime', 'lesson', 'games', 'kit'];
const above = (layer) => LAYERS.slice(0, LAYERS.indexOf(layer)).map((name) => `**/${name}/**`);

/** Translations are data for the layers that ship them. The kit and the games know only English. */
const SHIPPING = ['**/locales/**', '**/entries/**'];

/** The files of a game that may touch the DOM. All its others must run anywhere. */
const GAME_UI = ['element.ts', 'index.ts', 'view/**'];
const DOM_MODULES = ['lit', 'lit/*', '**/kit/index.js', '**/view/**', '**/element.js'];
const KIT_INSIDES = ['**/kit/*/**'];

/** What only a browser has, or only Node. Code that runs anywhere uses neither. */
const PLATFORM_GLOBALS = [
  ...Object.keys({ ...globals.browser, ...globals.node }).filter(
    (name) => !(name in globals['shared-node-browser'] || name in globals.builtin),
  ),
  // Only newer versions of Node have these.
  ...['localStorage', 'sessionStorage', 'navigator'],
];

const message = 'See the layers in docs/contributors/architecture.md.';

const layer = (files, group, { ignores = [], runsAnywhere = false } = {}) => ({
  files,
  ignores,
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          { group: [...new Set([...group, ...(runsAnywhere ? DOM_MODULES : [])])], message },
        ],
      },
    ],
    ...(runsAnywhere && {
      'no-restricted-globals': [
        'error',
        {
          globals: [...new Set(PLATFORM_GLOBALS)].map((name) => ({ name, message })),
          checkGlobalObject: true,
        },
      ],
    }),
  },
});

function gameLayers(tag) {
  const others = TAGS.filter((other) => other !== tag).map((other) => `**/${other}/**`);
  const forbidden = [...above('games'), ...others, ...SHIPPING, ...KIT_INSIDES, '**/catalog.js'];
  const ui = GAME_UI.map((file) => `src/games/${tag}/${file}`);
  return [
    layer(ui, forbidden),
    layer([`src/games/${tag}/**`], forbidden, { ignores: ui, runsAnywhere: true }),
  ];
}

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
    rules: {
      // Lit binds `@click=${this.method}` to the element.
      '@typescript-eslint/unbound-method': 'off',
    },
  },
  // A hook's default may ignore what its overrides need.
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }] } },
  // These merge types into a class or into a framework's interface.
  {
    files: ['src/games/*/element.ts', 'src/frameworks.d.ts'],
    rules: {
      '@typescript-eslint/no-empty-object-type': 'off',
      '@typescript-eslint/no-unsafe-declaration-merging': 'off',
    },
  },
  // Chai asserts with bare expressions.
  { files: ['test/**'], rules: { '@typescript-eslint/no-unused-expressions': 'off' } },
  ['testing', 'tools', 'runtime', 'lesson'].map((name) => layer([`src/${name}/**`], above(name))),
  layer(['src/kit/**'], [...above('kit'), ...SHIPPING]),
  layer(['src/kit/kernel/**'], ['../*'], { runsAnywhere: true }),
  layer(['src/kit/rules.ts', 'src/games/*.ts'], above('games'), { runsAnywhere: true }),
  layer(['src/engine.ts'], above('tools'), { runsAnywhere: true }),
  TAGS.flatMap(gameLayers),
);
