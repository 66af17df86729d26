// The texts that put a hosted game into someone else's page. An `address` is the folder that
// `npm run build:site` makes, as `readAddress` gives it.
import { readSetting } from '../core/settings.js';
import { format } from '../core/text.js';
import { CATALOG } from '../games/catalog.js';
import { knownAttributes, type Embed } from './embed.js';
import { escapeMarkup, writeAttributes } from './markup.js';

/** Common servers refuse a request line of more than 8,192 bytes. */
export const MAX_LINK_LENGTH = 8000;

/** Every game fits a frame of this size, or any narrower down to a phone's. Few hosts resize one. */
const FRAME = { width: 714, height: 666 };

/** The site's folder, from an address as a person would type or paste it. Throws if it is none. */
export function readAddress(typed: string): string {
  const text = typed.trim();
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d)/i.test(text);
  const full = hasScheme ? text : `https://${text}`;
  const url = !/^[./]|\s/.test(text) && URL.canParse(full) ? new URL(full) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    throw new Error('Give a web address, such as https://example.org/games/');
  return url.origin + url.pathname.replace(/\/(index\.html?)?$/, '') + '/';
}

/** Whether an address works only on the author's own computer or network. */
export const isLocal = (address: string): boolean =>
  /(^|\.)(localhost|local)$|^\[::1\]$|^(0|10|127|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2,3}$/.test(
    new URL(address).hostname,
  );

/** The embed with its sudoku as plain digits, since hosts turn `....` and `8-.` into other things. */
function withPlainPuzzle(embed: Embed): Embed {
  const { tag, attributes } = embed;
  const setting = CATALOG[tag].game.settings.puzzle;
  const puzzle = setting && readSetting('puzzle', setting, attributes.puzzle);
  return typeof puzzle === 'string' ? { tag, attributes: { ...attributes, puzzle } } : embed;
}

const attributesOf = (embed: Embed) => knownAttributes(withPlainPuzzle(embed));

/** Unlike `encodeURIComponent`, this spares no mark, and does not throw on half a character. */
const percentEncode = (text: string): string =>
  [...new TextEncoder().encode(text)]
    .map((byte) => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`)
    .join('');

/**
 * Moodle makes emoticons of `8-o` and `(y)` even in an address, and mail and chat take other marks
 * for emphasis or for the end of a link.
 */
const UNSAFE_IN_LINK = /[^a-zA-Z\d]+/g;

/** `]`, `<` and quotes break a shortcode, and WordPress rewrites `--`, `....` and `4x4`. */
const UNSAFE_IN_SHORTCODE = /[^\p{L}\p{N} ,;-]+|-{2,}|(?<=\d)x(?=\d)|(?<= ) /gu;

/** The game as a page of its own. Throws if that would be too long an address. */
export function link(embed: Embed, address: string): string {
  const query = attributesOf(embed).map(
    ([name, text]) => `&${name}=${text.replace(UNSAFE_IN_LINK, percentEncode)}`,
  );
  const url = `${address}dist/standalone/player.html?game=${embed.tag}${query.join('')}`;
  if (url.length <= MAX_LINK_LENGTH) return url;
  const limit = MAX_LINK_LENGTH.toLocaleString('en');
  throw new Error(`These options do not fit in a link of ${limit} characters. Use a file instead.`);
}

const titleOf = ({ tag }: Embed, title = ''): string =>
  title.trim() || format([CATALOG[tag].title]);

const script = ({ tag }: Embed, address: string): string =>
  `<script src="${escapeMarkup(`${address}dist/standalone/${tag}.js`)}"></script>`;

/** One script and one tag. */
export const snippet = (embed: Embed, address: string): string =>
  `${script(embed, address)}\n<${embed.tag}${writeAttributes(attributesOf(embed))}></${embed.tag}>`;

export function iframe(embed: Embed, address: string, title?: string): string {
  const attributes = writeAttributes([
    ['src', link(embed, address)],
    ['title', titleOf(embed, title)],
    ['width', '100%'],
    ['height', `${FRAME.height}`],
    ['style', `max-width: ${FRAME.width}px; border: 0`],
    ['allow', 'clipboard-write'],
  ]);
  return `<iframe${attributes}></iframe>`;
}

/** For editors that delete custom tags. Where scripts are removed too, the link inside is left. */
export function placeholder(embed: Embed, address: string, title?: string): string {
  const data = attributesOf(embed).map(([name, text]) => [`data-${name}`, text] as const);
  const href = writeAttributes([['href', link(embed, address)]]);
  const fallback = `<a${href}>${escapeMarkup(titleOf(embed, title))}</a>`;
  return `${script(embed, address)}<div data-game="${embed.tag}"${writeAttributes(data)}>${fallback}</div>`;
}

/** Keeps Moodle's filters, which rewrite text even inside attributes, away from some markup. */
export const forMoodle = (markup: string): string => `<span class="nolink">${markup}</span>`;

/** For the WordPress plugin, which decodes each value. */
export function shortcode(embed: Embed): string {
  const attributes = attributesOf(embed).map(
    ([name, text]) => ` ${name}="${text.replace(UNSAFE_IN_SHORTCODE, percentEncode)}"`,
  );
  return `[game-widget game="${embed.tag}"${attributes.join('')}]`;
}
