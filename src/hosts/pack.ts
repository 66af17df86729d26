import { strToU8, zipSync } from 'fflate';
import { hash } from '../core/random.js';
import { format as word } from '../core/text.js';
import { CATALOG, type Tag } from '../games/catalog.js';
import { checkEmbed, hasScore, knownAttributes, withEverySetting, type Embed } from './embed.js';
import { escapeMarkup, escapeScript, writeAttributes } from './markup.js';
import type { Version } from './scorm/dialects.js';
import { manifest } from './scorm/manifest.js';

export { hasScore };

export const FORMATS = ['html', 'scorm12', 'scorm2004'] as const;
export type Format = (typeof FORMATS)[number];

/** The SCORM 1.2 schema allows no more. */
export const MAX_TITLE_LENGTH = 200;

export interface Order extends Embed {
  format: Format;
  /** The game's name if absent. */
  title?: string;
  /** From 0 to 100. Only for SCORM, and only for a game that has a score. */
  passMark?: number;
}

/** Gives the text of a file in `dist/standalone/`. */
export type LoadScript = (file: string) => Promise<string>;

/** What an author can do about a game that has no score. */
const WAY_TO_A_SCORE: Partial<Record<Tag, string>> = {
  'avoid-primes': 'Choose a computer opponent or practice, or leave the pass mark out.',
  'snake-game': 'Give it a goal, or leave the pass mark out.',
};

/** One line of text. XML has no way to write most control characters. */
const titleOf = ({ title = '', tag }: Order): string =>
  title.replace(/[\p{Cc}\ufffe\uffff]+/gu, ' ').trim() || word([CATALOG[tag].title]);

/** Throws what is wrong with an order, as `pack` would. */
export function checkOrder(order: Order): void {
  const { tag, format, passMark } = order;
  checkEmbed(order);
  if (!FORMATS.includes(format))
    throw new Error(`The format must be one of ${FORMATS.join(', ')}, not "${format}".`);
  if ([...titleOf(order)].length > MAX_TITLE_LENGTH)
    throw new Error(`The title is too long. Use up to ${MAX_TITLE_LENGTH} characters.`);
  if (passMark === undefined) return;
  if (!(passMark >= 0 && passMark <= 100))
    throw new Error('The pass mark must be a number from 0 to 100.');
  if (format === 'html')
    throw new Error('A pass mark needs a SCORM package: an HTML file reports to no gradebook.');
  if (!hasScore(order)) {
    const advice = WAY_TO_A_SCORE[tag] ?? 'Leave the pass mark out.';
    throw new Error(
      `A pass mark needs a score, and this ${word([CATALOG[tag].title])} has none. ${advice}`,
    );
  }
}

function page(embed: Embed, title: string, data: [string, string][], scripts: string[]): string {
  // An LMS may not say what language its learner reads, so the page does.
  const lang = embed.attributes.lang?.trim() || 'en';
  const attributes = knownAttributes(embed).filter(([name]) => name !== 'lang');
  return `<!doctype html>
<html lang="${escapeMarkup(lang)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(title)}</title>
</head>
<body>
<main${writeAttributes(data)}><${embed.tag}${writeAttributes(attributes)}></${embed.tag}></main>
${scripts.join('\n')}
</body>
</html>
`;
}

async function packHtml(order: Order, loadScript: LoadScript): Promise<Uint8Array> {
  const codes = await Promise.all(
    ['offline.js', `${order.tag}.js`].map((file) => loadScript(file)),
  );
  const scripts = codes.map((code) => `<script>${escapeScript(code)}</script>`);
  // The game shows its own name, so only the author's title is worth a visible heading.
  const data: [string, string][] = order.title?.trim() ? [['data-titled', '']] : [];
  return strToU8(page(order, titleOf(order), data, scripts));
}

async function packScorm(order: Order, version: Version, loadScript: LoadScript) {
  const embed = withEverySetting(order);
  // Pupils share computers, so progress is kept by the LMS alone.
  delete embed.attributes['storage-key'];
  const data: [string, string][] = [['data-version', version]];
  if (order.passMark !== undefined) data.push(['data-pass-mark', `${order.passMark}`]);

  const title = titleOf(order);
  const scripts = [`${order.tag}.js`, 'scorm.js'];
  const tags = scripts.map((file) => `<script src="${file}"></script>`);
  const html = page(embed, title, data, tags);
  const id = `${order.tag}-${hash(html).toString(36)}`;
  const files: Record<string, Uint8Array> = {
    'imsmanifest.xml': strToU8(manifest(version, id, title, ['index.html', ...scripts])),
    'index.html': strToU8(html),
  };
  // A browser's `response.text()` drops the byte-order mark and Node's `readFile` keeps it.
  for (const file of scripts)
    files[file] = strToU8((await loadScript(file)).replace(/^\ufeff?/, '\ufeff'));
  return zip(files);
}

/** A zip with a fixed date, so that the same files always give the same bytes. */
export const zip = (files: Record<string, Uint8Array>): Uint8Array =>
  zipSync(files, { level: 9, mtime: new Date(2020, 0, 1, 12) });

/** One HTML file that works offline, or a SCORM zip. The builder and the command both call this. */
export async function pack(order: Order, loadScript: LoadScript): Promise<Uint8Array> {
  checkOrder(order);
  const { format } = order;
  return format === 'html' ? packHtml(order, loadScript) : packScorm(order, format, loadScript);
}
