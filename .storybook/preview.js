import { html } from 'lit';
import manifest from '../custom-elements.json';
import '../src/index.js';
import { languageName, LANGUAGES } from '../src/locales/languages.js';
import { loadLanguage } from '../src/locales/load.js';
import GamePage from './game-page.mdx';
import { theme } from './theme.js';

const menu = (icon, description, items) => ({
  description,
  toolbar: {
    icon,
    dynamicTitle: true,
    items: Object.entries(items).map(([value, title]) => ({ value, title })),
  },
});

/** The toolbar stands for the page round a game, from which the game takes its language and theme. */
const inPage = (story, { globals: { lang, dir, theme } }) =>
  html`<div class="story-page" lang=${lang} dir=${dir} style="color-scheme: ${theme}">
    ${story()}
  </div>`;

export default {
  globalTypes: {
    lang: menu(
      'globe',
      'The page’s language',
      Object.fromEntries(LANGUAGES.map((lang) => [lang, languageName(lang)])),
    ),
    dir: menu('transfer', 'The page’s direction', { ltr: 'Left to right', rtl: 'Right to left' }),
    theme: menu('mirror', 'The page’s theme', { light: 'Light', dark: 'Dark' }),
  },
  initialGlobals: { lang: 'en', dir: 'ltr', theme: 'light' },
  loaders: [
    ({ args, globals }) =>
      Promise.all([globals.lang, args.lang ?? 'en'].map(loadLanguage)).then(() => ({})),
  ],
  decorators: [inPage],
  parameters: {
    elements: manifest.modules.flatMap(({ declarations }) => declarations),
    docs: {
      page: GamePage,
      theme,
      codePanel: true,
      toc: { headingSelector: 'h2', title: 'On this page' },
      source: { excludeDecorators: true },
    },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Sudoku',
          'Sudoku Techniques',
          'Sum Levels',
          'Avoid Primes',
          'Color Race',
          'Snake',
          'Lesson',
          'Guides',
          [
            'Theming',
            'In a form',
            'Your own controls',
            'Dailies and columns',
            'Testing',
            'A Snake bot',
            'Write a game',
          ],
        ],
      },
    },
  },
};
