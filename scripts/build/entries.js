import { folderOf, LESSON_TAG } from '../lib/tags.js';

/** A module that defines these elements and upgrades their placeholders. */
export function elementsEntry(tags) {
  const games = tags.filter((tag) => tag !== LESSON_TAG);
  const lesson = `
    import { upgradeLessonPlaceholders } from './src/hosts/standalone/lesson-placeholders.ts';
    upgradeLessonPlaceholders();`;
  return `
    ${tags.map((tag) => `import './src/${folderOf(tag)}/index.ts';`).join('\n')}
    import { upgradePlaceholders } from './src/hosts/standalone/placeholders.ts';
    ${games.map((tag) => `upgradePlaceholders('${tag}');`).join('\n')}
    ${tags.includes(LESSON_TAG) ? lesson : ''}`;
}
