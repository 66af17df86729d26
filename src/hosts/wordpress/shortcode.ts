import { knownAttributes, type Embed } from '../embed.js';

/**
 * What WordPress would take as the end of a value or of the shortcode, strip as markup, unescape,
 * or turn into a plain space. The plugin decodes these character references.
 */
const UNSAFE = /[&<>"'[\]\\\r\n\u00a0\u200b]/g;

/** The embed as the plugin's shortcode. */
export function shortcode(embed: Embed): string {
  const attributes = knownAttributes(embed).map(
    ([name, text]) =>
      ` ${name}="${text.replace(UNSAFE, (unsafe) => `&#${unsafe.charCodeAt(0)};`)}"`,
  );
  return `[game-widget game="${embed.tag}"${attributes.join('')}]`;
}
