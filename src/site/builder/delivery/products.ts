// What the builder can make.
import type { Text } from '../../../kit/kernel/text.js';
import {
  HUGO_SHORTCODE,
  hugoSnippet,
  markdownSnippet,
  mdxSnippet,
  vitepressSnippet,
} from '../../../tools/blog-snippets.js';
import type { AnyEmbed } from '../../../tools/embed.js';
import {
  forMoodle,
  iframe,
  link,
  loaderAddress,
  placeholder,
  shortcode,
  snippet,
} from '../../../tools/snippets.js';
import { texts } from '../../messages.js';

interface Described {
  name: Text;
  /** What to do with it, in order. */
  steps: Text[];
}

/** Something to copy. A link and a frame open a page of ours; the others play in the author's. */
export interface TextProduct extends Described {
  kind: 'link' | 'frame' | 'snippet' | 'shortcode';
  write(embed: AnyEmbed, address: string, title?: string): string;
  /** A file of `dist/` that the author's site needs once. */
  companion?: { path: string; label: Text };
  /** Code that the author's site needs once. */
  preparation?(address: string): string;
}

/** Something to download. */
export interface FileProduct extends Described {
  kind: 'file' | 'scorm';
}

interface PaperProduct extends Described {
  kind: 'paper';
}

export type Product = TextProduct | FileProduct | PaperProduct;

export const needsHosting = ({ kind }: Product): boolean =>
  kind === 'link' || kind === 'frame' || kind === 'snippet';

export const hasOwnPage = ({ kind }: Product): boolean =>
  kind === 'link' || kind === 'frame' || kind === 'file';

export const file = (...steps: Text[]): Product => ({
  kind: 'file',
  name: texts['file.name'],
  steps: [texts['file.first'], ...steps],
});

export const scorm = (...steps: Text[]): Product => ({
  kind: 'scorm',
  name: texts['scorm.name'],
  steps: [texts['scorm.first'], ...steps],
});

export const frame = (...steps: Text[]): TextProduct => ({
  kind: 'frame',
  name: texts['frame.name'],
  write: iframe,
  steps: [texts['how.copy'], ...steps],
});

export const LINK: Product = {
  kind: 'link',
  name: texts['link.name'],
  write: link,
  steps: [texts['how.link']],
};

export const SNIPPET: Product = {
  kind: 'snippet',
  name: texts['snippet.name'],
  write: snippet,
  steps: [texts['how.copy'], texts['how.snippet']],
};

export const SHORTCODE: Product = {
  kind: 'shortcode',
  name: texts['shortcode.name'],
  write: shortcode,
  companion: { path: 'game-widgets-wordpress.zip', label: texts['shortcode.plugin'] },
  steps: [texts['how.plugin'], texts['how.shortcode']],
};

const forBlog = (write: TextProduct['write'], ...once: Text[]): TextProduct => ({
  kind: 'snippet',
  name: texts['blog.name'],
  write,
  steps: [...once, texts['how.copy'], texts['how.markdown']],
});

/** By their names in the address. Each maker of sites treats HTML in Markdown in its own way. */
export const BLOGS = {
  markdown: { makers: 'Jekyll, Eleventy, MkDocs, Pandoc…', product: forBlog(markdownSnippet) },
  hugo: {
    makers: 'Hugo',
    product: {
      ...forBlog(hugoSnippet, texts['how.hugo']),
      companion: { path: HUGO_SHORTCODE, label: texts['blog.shortcode'] },
    },
  },
  mdx: { makers: 'MDX (Astro, Docusaurus…)', product: forBlog(mdxSnippet) },
  vitepress: {
    makers: 'VitePress',
    product: {
      ...forBlog(vitepressSnippet, texts['how.vitepress']),
      preparation: (address) =>
        `['script', { type: 'module', src: ${JSON.stringify(loaderAddress(address))} }]`,
    },
  },
} satisfies Record<string, { makers: string; product: TextProduct }>;

export const MOODLE_SNIPPET: Product = {
  kind: 'snippet',
  name: texts['moodlePage.name'],
  write: (...given) => forMoodle(placeholder(...given)),
  steps: [texts['how.copy'], texts['how.moodleSource'], texts['how.moodleScripts']],
};

export const MOODLE_FRAME: Product = {
  ...frame(texts['how.moodleSource']),
  write: (...given) => forMoodle(iframe(...given)),
};

export const WORKSHEETS: Product = {
  kind: 'paper',
  name: texts['sheets.name'],
  steps: [texts['how.print']],
};
