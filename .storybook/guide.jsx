// Shows a page of docs/, with a story in the place of each of its HTML examples.
import { Canvas, Markdown } from '@storybook/addon-docs/blocks';
import React from 'react';
import { EXAMPLE } from '../stories/support/guides.js';

/** The pages of docs/ that Storybook has too. It serves the others as they are. */
const PAGES = {
  'embedding/theming.md': 'guides-theming',
  'embedding/forms.md': 'guides-in-a-form',
  'embedding/controls.md': 'guides-your-own-controls',
  'embedding/columns.md': 'guides-dailies-and-columns',
  'embedding/snake-bot.md': 'guides-a-snake-bot',
  'embedding/testing.md': 'guides-testing',
  'contributors/write-a-game.md': 'guides-write-a-game',
  '../examples/nim/rules.ts': 'guides-write-a-game',
};

function addressOf(link, folder) {
  const path = new URL(link, `file:///docs/${folder}/`).pathname;
  const page = PAGES[path.startsWith('/docs/') ? path.slice('/docs/'.length) : `..${path}`];
  return page ? `?path=/docs/${page}--docs` : new URL(`.${path}`, location.href).href;
}

export function Guide({ text, folder = 'embedding', stories }) {
  const linked = text.replace(
    /\]\((?!http|#)(.*?)\)/g,
    (_, link) => `](${addressOf(link, folder)})`,
  );
  // Splitting on a pattern with a group gives text and examples by turns.
  return linked
    .split(EXAMPLE)
    .map((piece, i) =>
      i % 2 ? (
        <Canvas
          key={i}
          of={stories[(i - 1) / 2]}
          sourceState="shown"
          source={{ code: piece, language: 'html' }}
        />
      ) : (
        <Markdown key={i}>{piece}</Markdown>
      ),
    );
}
