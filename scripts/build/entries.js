import { folderOf, LESSON_TAG } from '../lib/tags.js';

export const importsOf = (tags) =>
  tags.map((tag) => `import './src/${folderOf(tag)}/index.ts';`).join('\n');

const UPGRADERS = `
  import { upgradeLessonPlaceholders } from './src/hosts/standalone/lesson-placeholders.ts';
  import { upgradePlaceholders } from './src/hosts/standalone/placeholders.ts';`;

const upgrade = (tag) =>
  tag === LESSON_TAG ? 'upgradeLessonPlaceholders()' : `upgradePlaceholders('${tag}')`;

/** A standalone script: it defines these elements, and upgrades their placeholders. */
export const standaloneEntry = (tags) => `
  ${importsOf(tags)}${UPGRADERS}
  import { installGlobals } from './src/hosts/standalone/install.ts';
  installGlobals();
  ${tags.map(upgrade).join(';')};`;

/** The loader's chunk that upgrades each element's placeholders once that element has arrived. */
export const placeholdersEntry = (tags) => `${UPGRADERS}
  ${tags.map((tag) => `customElements.whenDefined('${tag}').then(() => ${upgrade(tag)});`).join('')}`;
