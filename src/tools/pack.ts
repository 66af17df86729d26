import { MAX_TITLE_LENGTH } from '../lesson/file.js';
import { strToU8, zipSync } from 'fflate';
import { inSlices } from '../kit/element/slices.js';
import { baseLanguage } from '../kit/kernel/languages.js';
import { escapeMarkup } from '../kit/kernel/markup.js';
import { hash } from '../kit/kernel/random.js';
import { standInsFor } from '../locales/stand-ins.js';
import { readEnding, readPlayers } from '../runtime/page-options.js';
import { writeLessonParameter } from '../runtime/lesson-link.js';
import type { Version } from '../runtime/scorm/dialects.js';
import { manifest } from '../runtime/scorm/manifest.js';
import { elementScripts, languageScripts } from '../runtime/scripts.js';
import { elementsOf, isCustom, LESSON_TAG, type Tree } from '../runtime/tree.js';
import {
  checkOwnDeals,
  entryOf,
  gamesOf,
  langOf,
  ownTitleOf,
  titleOf,
  treeOf,
  withEverySetting,
  type AnyEmbed,
} from './embed.js';
import { escapeScript, writeTree } from './markup.js';
import { cautionsFor, checkOrder, FORMATS, type Format, type Order } from './order.js';

export { cautionsFor, checkOrder, FORMATS, MAX_TITLE_LENGTH, type Format, type Order };

/** Gives the text of a file in `dist/standalone/`. */
export type LoadScript = (file: string) => Promise<string>;

/** The attributes of `<main>`, which tell a page's script what to do. */
type PageOptions = Record<string, string | false | undefined>;

/** The scripts of the games that are not ours, by the names that they get. One may define several. */
function foreignScriptsOf(order: Order): Map<string, string> {
  const scripts = new Set(gamesOf(order).flatMap((game) => entryOf(game).script ?? []));
  return new Map([...scripts].map((script, i) => [`game-${i + 1}.js`, script]));
}

/** The languages come first, so that nothing is ever drawn in another. */
function scriptsFor(order: Order, tree: Tree): { languages: string[]; elements: string[] } {
  const elements = elementsOf(tree).filter(isCustom);
  const langs = elements.map(({ attributes }) => new Map(attributes).get('lang'));
  const ours = elements.map(({ name }) => name).filter((tag) => !order.catalog?.[tag]?.script);
  return {
    languages: languageScripts(langs),
    elements: [...foreignScriptsOf(order).keys(), ...elementScripts(ours)],
  };
}

function page(order: Order, tree: Tree, options: PageOptions, scripts: string[]): string {
  // An LMS may not say what language its learner reads, so the page does.
  const lang = langOf(order);
  const ending = readEnding(order.ending);
  const all = {
    lang: lang || undefined,
    'data-ending': ending !== 'hand-in' && ending,
    // Class results reads the lesson from this.
    'data-lesson-file': order.tag === LESSON_TAG && writeLessonParameter(order.lesson),
    ...options,
  };
  const main = {
    name: 'main',
    attributes: Object.entries(all).filter(
      (option): option is [string, string] => typeof option[1] === 'string',
    ),
    children: [{ ...tree, attributes: tree.attributes.filter(([name]) => name !== 'lang') }],
  };
  const { tooOld } = standInsFor(baseLanguage(lang));
  return `<!doctype html>
<html lang="${escapeMarkup(lang || 'en')}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(titleOf(order, order.title))}</title>
</head>
<body>
${writeTree(main)}
${scripts.join('\n')}
<p class="too-old">${tooOld}</p>
</body>
</html>
`;
}

async function packHtml(order: Order, loadScript: LoadScript): Promise<Uint8Array> {
  const tree = treeOf(order);
  const { languages, elements } = scriptsFor(order, tree);
  const files = [...languages, 'offline.js', ...elements];
  const codes = await Promise.all(files.map((file) => loadScript(file)));
  const scripts = codes.map((code) => `<script>${escapeScript(code)}</script>`);
  const options = {
    // A game shows its own name, so only the author's title is worth a visible heading.
    'data-titled': !!ownTitleOf(order, order.title) && '',
    'data-players': readPlayers(order.players),
  };
  return strToU8(page(order, tree, options, scripts));
}

/** Pupils share computers, so in a package progress is kept by the LMS alone. */
function withoutStorage<Of extends AnyEmbed>(embed: Of): Of {
  const attributes = { ...embed.attributes };
  delete attributes['storage-key'];
  return { ...embed, attributes };
}

function gradingOptions(order: Order): PageOptions {
  const forAny = { 'data-days': order.days?.toString() };
  if (order.tag === LESSON_TAG) return forAny;
  const hasMark = order.passMark !== undefined;
  return {
    ...forAny,
    'data-pass-mark': hasMark && `${order.passMark}`,
    'data-retry': hasMark && !!order.retry && '',
  };
}

async function packScorm(order: Order, version: Version, loadScript: LoadScript) {
  const tree = treeOf(withoutStorage(order), (game) => withoutStorage(withEverySetting(game)));
  const { languages, elements } = scriptsFor(order, tree);
  const scripts = [...languages, ...elements, 'scorm.js'];
  const tags = scripts.map((file) => `<script src="${file}"></script>`);
  const html = page(
    order,
    tree,
    { hidden: '', 'data-version': version, ...gradingOptions(order) },
    tags,
  );

  const id = `${order.tag}-${hash(html).toString(36)}`;
  const title = titleOf(order, order.title);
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
  if (order.tag !== LESSON_TAG) await inSlices(checkOwnDeals(order), () => true);
  const { format } = order;
  const foreign = foreignScriptsOf(order);
  const load = async (file: string) => foreign.get(file) ?? loadScript(file);
  return format === 'html' ? packHtml(order, load) : packScorm(order, format, load);
}
