import { finish } from '../../kit/kernel/work.js';
import { readEnding } from '../../runtime/page-options.js';
import { LESSON_TAG } from '../../runtime/tree.js';
import { hugoSnippet, markdownSnippet, mdxSnippet, vitepressSnippet } from '../blog-snippets.js';
import { checkEmbed, checkOwnDeals } from '../embed.js';
import { checkTitle } from '../order.js';
import { readAddress, snippet } from '../snippets.js';
import type { Command } from './command.js';

const WRITERS = new Map([
  ['html', snippet],
  ['markdown', markdownSnippet],
  ['mdx', mdxSnippet],
  ['hugo', hugoSnippet],
  ['vitepress', vitepressSnippet],
]);

const KINDS = [...WRITERS.keys()];

export const snippetCommand: Command = {
  summary: 'Prints the markup that puts a game or a lesson into your own page.',
  required: '--address URL',
  options: {
    address: ['URL', 'Where the game-widgets site is hosted, such as https://example.org/games/'],
    for: [
      KINDS.join('|'),
      'What the page is written in. markdown suits Jekyll, MkDocs, Eleventy and Pandoc; mdx suits Astro and React. Default: html.',
    ],
    title: ['TEXT', 'The words of the link that shows until the game arrives.'],
    ending: ['share|none', 'Whether a game ends with a line to share. Default: only a dated one.'],
  },

  run(plain, options) {
    const write = WRITERS.get(options.for?.toLowerCase() ?? 'html');
    if (!write) throw new Error(`--for must be one of ${KINDS.join(', ')}, not "${options.for}".`);
    if (options.address === undefined)
      throw new Error('--address is missing. Give the address of the hosted site.');
    const address = readAddress(options.address);
    const embed = { ...plain, ending: readEnding(options.ending) };
    checkEmbed(embed);
    checkTitle(embed, options.title);
    if (embed.tag !== LESSON_TAG) finish(checkOwnDeals(embed));
    return write(embed, address, options.title);
  },
};
