// Snippets for sites that are written in Markdown, each of which treats raw HTML in its own way.
import type { AnyEmbed } from './embed.js';
import { placeholder, shortcode, snippet } from './snippets.js';

/** In `dist/`. A Hugo site keeps a copy in `layouts/shortcodes/`. */
export const HUGO_SHORTCODE = 'hugo/game-widget.html';

export const markdownSnippet = (embed: AnyEmbed, address: string, title?: string): string =>
  `<div>\n${snippet(embed, address, title)}\n</div>`;

export const mdxSnippet = (embed: AnyEmbed, address: string, title?: string): string =>
  markdownSnippet(embed, address, title).replace(/ style="[^"]*"/, '');

export const vitepressSnippet = (embed: AnyEmbed, address: string, title?: string): string =>
  placeholder(embed, address, title).replace(/^.*?<\/script>/, '');

export const hugoSnippet = (embed: AnyEmbed, address: string, _title?: string): string =>
  `{{< ${shortcode(embed).slice(1, -1)} address="${address}" >}}`;
