// The texts that put a hosted game or lesson into someone else's page. An `address` is the folder
// that `npm run build:site` makes, as `readAddress` gives it.
import { attempt, Problem } from '../kit/kernel/problem.js';
import type { LessonFile } from '../lesson/file.js';
import { withArithmeticLeftToRight } from '../runtime/arithmetic.js';
import { readEnding, readPlayers } from '../runtime/page-options.js';
import { writeLessonParameter } from '../runtime/lesson-link.js';
import { isCustom, LESSON_TAG, type AttributeList, type Tree } from '../runtime/tree.js';
import {
  embedOfStep,
  knownAttributes,
  ownTitleOf,
  titleOf,
  treeOf,
  type AnyEmbed,
} from './embed.js';
import { writeTree } from './markup.js';
import { authorTexts as texts } from './messages.js';
import { CONTAINER_STYLE, reservingStyle } from './reserved-height.js';

/** How a game is written into a page. */
type Form = 'tag' | 'placeholder';

/** Common servers refuse a request line of more than 8,192 bytes. */
const MAX_LINK_LENGTH = 8000;

/** Every game fits a frame of this size, or any narrower down to a phone's. Few hosts resize one. */
const FRAME = { width: 714, height: 666 };

function parseUrl(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

/** The end of an address that was copied from the site's front page, or from a snippet or a link. */
const INSIDE_THE_SITE = /\/dist\/(auto|standalone)(\/.*)?$|\/+(index\.html?)?$/;

/** The site's folder, from an address as a person would type or paste it. Throws if it is none. */
export function readAddress(typed: string): string {
  const text = typed.trim();
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d)/i.test(text);
  const url = /^[./]|\s/.test(text) ? undefined : parseUrl(hasScheme ? text : `https://${text}`);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    throw new Problem([texts.badAddress], 'address');
  const folder = url.pathname.replace(INSIDE_THE_SITE, '');
  // `builder.html` works on its own, so the rest of the site need not be anywhere near it.
  const [file] = /(dist\/)?[^/]+\.(html?|php|aspx?|m?js|json|zip|pdf)$/i.exec(folder) ?? [];
  if (file) throw new Problem([texts.addressIsFile, { file }], 'address');
  return `${url.origin}${folder}/`;
}

/** Whether an address works only on the author's own computer or network. */
export const isLocal = (address: string): boolean =>
  /(^|\.)(localhost|local)$|^\[::1\]$|^(0|10|127|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2,3}$/.test(
    new URL(address).hostname,
  );

/** Unlike `encodeURIComponent`, this spares no mark, and does not throw on half a character. */
export const percentEncode = (text: string): string =>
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

/** Each of Moodle's emoticons has a bracket, or a hyphen with a mark or one of these before it. */
const MAY_BECOME_EMOTICON = /[()]|(?<=[8VBPx:;^|}])-/;
const UNSAFE_IN_PLACEHOLDER = /[()%-]/g;

/** A lesson whose games have only the attributes that they take, with their own deals plain. */
const plainLesson = (lesson: LessonFile): LessonFile => ({
  ...lesson,
  steps: lesson.steps.map((step) =>
    step.game && step.attributes
      ? { ...step, attributes: Object.fromEntries(treeOf(embedOfStep(step)).attributes) }
      : step,
  ),
});

/** What a link or a shortcode says. `spell` turns a lesson into one value. */
const parametersOf = (embed: AnyEmbed, spell: (lesson: LessonFile) => string): AttributeList =>
  embed.tag === LESSON_TAG
    ? [['lesson', spell(plainLesson(embed.lesson))], ...knownAttributes(embed)]
    : [['game', embed.tag], ...treeOf(embed).attributes];

/** In someone else's page there is no hand-in form, so an ending only decides the line to share. */
function inPage(embed: AnyEmbed): AnyEmbed {
  const ending = readEnding(embed.ending);
  if (ending === 'hand-in') return embed;
  return { ...embed, attributes: { share: `${ending === 'share'}`, ...embed.attributes } };
}

/** The game or lesson as a page of its own. Throws if that would be too long an address. */
export function link(embed: AnyEmbed, address: string, title?: string): string {
  const query = parametersOf(embed, writeLessonParameter).map(([name, text]) =>
    name === 'game' ? `game=${text}` : `${name}=${text.replace(UNSAFE_IN_LINK, percentEncode)}`,
  );
  const ending = readEnding(embed.ending);
  if (ending !== 'hand-in') query.push(`ending=${ending}`);
  if (readPlayers(embed.players)) query.push('players=ask');
  const heading = ownTitleOf(embed, title);
  // The title in a lesson's file is in the link already.
  if (heading !== ownTitleOf(embed))
    query.push(`title=${heading.replace(UNSAFE_IN_LINK, percentEncode)}`);
  const url = `${address}dist/standalone/player.html?${query.join('&')}`;
  if (url.length > MAX_LINK_LENGTH)
    throw new Problem([texts.linkTooLong, { max: MAX_LINK_LENGTH }]);
  return url;
}

const element = (
  name: string,
  attributes: Record<string, string>,
  ...children: Tree['children']
): Tree => ({ name, attributes: Object.entries(attributes), children });

/** The one script that serves every game of a whole site. */
export const loaderAddress = (address: string): string => `${address}dist/auto/loader.min.js`;

/**
 * A game comes whole in one file, in whatever language the page turns out to have, since the loader
 * would cost a round trip. A lesson's elements must appear together, which the loader sees to.
 */
export const scriptTree = ({ tag }: AnyEmbed, address: string): Tree =>
  tag === LESSON_TAG
    ? element('script', { type: 'module', async: '', src: loaderAddress(address) })
    : element('script', { async: '', src: `${address}dist/standalone/multilingual/${tag}.min.js` });

export const iframe = (embed: AnyEmbed, address: string, title?: string): string =>
  writeTree(
    element('iframe', {
      // When H5P's resizer loads late, it greets only the frames that have its name in their address.
      src: `${link(embed, address)}#h5p`,
      title: titleOf(embed, title),
      width: '100%',
      height: `${FRAME.height}`,
      style: `max-width: ${FRAME.width}px; border: 0`,
      allow: 'clipboard-write; fullscreen',
      // Older editors know only this way to say it.
      allowfullscreen: '',
    }),
  );

/** Moodle's filters leave alone what is inside this, but its editor lets it hold no block. */
const unfiltered = (text: string): Tree => element('span', { class: 'nolink' }, text);

/** The same tree with a `<div data-game>` for each game or lesson. */
function asPlaceholder(tree: Tree | string): Tree {
  if (typeof tree === 'string') return unfiltered(tree);
  const children = tree.children.map(asPlaceholder);
  if (!isCustom(tree)) return { ...tree, children };
  // Moodle makes an image of `8-o` even inside an attribute, and its editor undoes entities.
  const isEncoded = tree.attributes.some(([, text]) => MAY_BECOME_EMOTICON.test(text));
  const data = tree.attributes.map(
    ([name, text]) =>
      [
        name.replace(/^(data-)?/, 'data-'),
        isEncoded ? text.replace(UNSAFE_IN_PLACEHOLDER, percentEncode) : text,
      ] as const,
  );
  const marker: AttributeList = isEncoded ? [['data-encoded', '']] : [];
  return { name: 'div', attributes: [['data-game', tree.name], ...marker, ...data], children };
}

/** What is left where the script is removed, fails or is too new for the browser. */
function fallbackFor(
  embed: AnyEmbed,
  address: string,
  title: string | undefined,
  form: Form,
): Tree {
  const text = titleOf(embed, title);
  const words = form === 'tag' ? text : unfiltered(text);
  const href = attempt(() => link(embed, address, title));
  // A long list of puzzles fits in a snippet, though not in a link.
  const fallback =
    href instanceof Problem ? element('span', {}, words) : element('a', { href }, words);
  if (embed.tag !== LESSON_TAG) return fallback;
  // A lesson would take a plain child for a step.
  return element('p', form === 'tag' ? { slot: 'fallback' } : { 'data-fallback': '' }, fallback);
}

/** The game or lesson with its fallback, in a container that holds its place until it arrives. */
export function inPageTree(
  embed: AnyEmbed,
  address: string,
  title: string | undefined,
  form: Form,
): Tree {
  const tags = treeOf(inPage(embed));
  const { name, attributes, children } = form === 'tag' ? tags : asPlaceholder(tags);
  return element(
    'div',
    { style: CONTAINER_STYLE },
    {
      name,
      attributes: [...attributes, ['style', reservingStyle(embed)]],
      children: [...children, fallbackFor(embed, address, title, form)],
    },
  );
}

export const snippet = (embed: AnyEmbed, address: string, title?: string): string =>
  `${writeTree(scriptTree(embed, address))}\n${writeTree(inPageTree(embed, address, title, 'tag'))}`;

/** For editors that delete custom tags. Where scripts are removed too, the link inside is left. */
export const placeholder = (embed: AnyEmbed, address: string, title?: string): string =>
  writeTree(scriptTree(embed, address)) +
  writeTree(inPageTree(embed, address, title, 'placeholder'));

/**
 * A placeholder or an iframe for Moodle's editor. It ends with a paragraph, since Enter at the end
 * of a `<div>` would copy the game, and what was typed next would be taken for its fallback.
 */
export const forMoodle = (markup: string): string =>
  `${markup.startsWith('<iframe') ? `<p><span class="nolink">${markup}</span></p>` : markup}<p></p>`;

/** A shortcode's host writes each line of a step out as it is, so it must be ready to show. */
function readyToShow(lesson: LessonFile): string {
  const steps = lesson.steps.map((step) => ({
    ...step,
    text: step.text?.replace(/[^\r\n]+/g, withArithmeticLeftToRight),
  }));
  return JSON.stringify({ ...lesson, steps });
}

export const shortcodeParameters = (embed: AnyEmbed): AttributeList =>
  parametersOf(inPage(embed), readyToShow);

/** For the WordPress plugin, which decodes each value. */
export function shortcode(embed: AnyEmbed): string {
  const attributes = shortcodeParameters(embed).map(
    ([name, text]) => ` ${name}="${text.replace(UNSAFE_IN_SHORTCODE, percentEncode)}"`,
  );
  return `[game-widget${attributes.join('')}]`;
}
