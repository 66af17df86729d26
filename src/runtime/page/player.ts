import { common, type GameMessages } from '../../kit/kernel/messages.js';
import { attempt, Problem } from '../../kit/kernel/problem.js';
import { badValue } from '../../kit/kernel/settings.js';
import { MAX_TITLE_LENGTH } from '../../lesson/file.js';
import type { ActivityElement } from '../activity/activity.js';
import { readLessonParameter } from '../lesson-link.js';
import { messages } from '../messages.js';
import { readEnding, readPlayers } from '../page-options.js';
import { askWhoIsPlaying } from '../players/chooser.js';
import { elementScripts, languageScripts } from '../scripts.js';
import { FOR_PAGES_ONLY } from '../standalone/placeholders.js';
import {
  elementsOf,
  isCustom,
  LESSON_PAGE_ATTRIBUTES,
  LESSON_TAG,
  lessonTree,
  type Tree,
} from '../tree.js';
import { reportHeight } from './height.js';
import type { PageLanguage } from './language.js';
import { create, createNote, runPage, setUpPage } from './page.js';
import { relayEvents, tellParent } from './parent.js';
import { show } from './show.js';

interface TrustedTypes {
  createPolicy(name: string, rules: { createScriptURL(url: string): string }): typeof rules;
}

const rules = { createScriptURL: (url: string) => url };
const policy =
  (window as { trustedTypes?: TrustedTypes }).trustedTypes?.createPolicy('game-widgets', rules) ??
  rules;

/** Loads a classic script, which works from `file://` and in a sandbox, where a module does not. */
const loadScript = (file: string): Promise<void> =>
  new Promise((resolve, reject) => {
    const onload = () => resolve();
    const onerror = () => reject(new Problem([messages.noScript, { file }], 'game'));
    document.head.append(
      create('script', { src: policy.createScriptURL(file), async: false, onload, onerror }),
    );
  });

/** The URL's parameters. As with attributes, a name's case does not matter and the first one wins. */
const parameters = new Map(
  [...new URLSearchParams(location.search)]
    .map(([name, text]) => [name.toLowerCase(), text] as const)
    .reverse(),
);

/** A host may add the script of a game of their own to their copy of the page. */
const isDefinedGame = (tag: string): boolean => 'game' in (customElements.get(tag) ?? {});

/** What the URL asks for, with its title if it has one. Throws a `Problem`. */
function readRequest(tags: string[]): { tree: Tree; title?: string | undefined } {
  const options = tags.join(', ');
  const gameTree = (named: string, attributes: Tree['attributes']): Tree => {
    const name = named.trim().toLowerCase();
    if (!name) throw new Problem([messages.noGame, { options }], 'game');
    if (!tags.includes(name) && !isDefinedGame(name))
      throw badValue('game', named.trim(), [common.allowedChoice, { options }]);
    return { name, attributes, children: [] };
  };
  const text = parameters.get('lesson');
  const title = parameters.get('title')?.slice(0, MAX_TITLE_LENGTH);
  if (text === undefined)
    return { tree: gameTree(parameters.get('game') ?? '', [...parameters]), title };

  const lesson = readLessonParameter(text);
  const fromPage = [...parameters].filter(([name]) =>
    [...LESSON_PAGE_ATTRIBUTES, 'lang'].includes(name),
  );
  const tree = lessonTree(lesson, fromPage, ({ game = '', attributes = {} }) =>
    gameTree(game, Object.entries(attributes)),
  );
  return { tree, title: title ?? lesson.title };
}

const langOf = ({ attributes }: Tree) => new Map(attributes).get('lang');

/** A game or a lesson gets only the attributes that it observes, for a link is anyone's to write. */
function build(tree: Tree | string, isStep = false): Node {
  if (typeof tree === 'string') return new Text(tree);
  const element = document.createElement(tree.name);
  const { observedAttributes = [] } = element.constructor as { observedAttributes?: string[] };
  const allowed = [
    ...observedAttributes.filter((name) => !FOR_PAGES_ONLY.includes(name)),
    ...(isStep ? ['lang', 'data-weight', 'data-minimum'] : []),
  ];
  for (const [name, text] of tree.attributes)
    if (!isCustom(tree) || allowed.includes(name)) element.setAttribute(name, text);
  element.append(...tree.children.map((child) => build(child, true)));
  return element;
}

async function play(tree: Tree, title: string | undefined, language: PageLanguage): Promise<void> {
  const elements = elementsOf(tree).filter(isCustom);
  const files = elementScripts(
    elements.map(({ name }) => name).filter((tag) => !isDefinedGame(tag)),
  );
  // Without its language a game can still be played, in English.
  const words = Promise.allSettled(
    languageScripts([language.asked, ...elements.map(langOf)]).map(loadScript),
  );
  await Promise.all(files.map(loadScript)).finally(() => words);
  // Some hosts answer for a missing file with their front page.
  if (elements.some(({ name }) => !customElements.get(name)))
    throw new Problem([messages.noScript, { file: files.join(', ') }], 'game');
  const ending = readEnding(parameters.get('ending'));
  const players = readPlayers(parameters.get('players'));

  relayEvents();
  const element = build(tree) as ActivityElement;
  const main = document.querySelector('main')!;
  const { messages: own } = element.constructor as { messages?: GameMessages };
  document.title =
    title?.trim() ||
    language.localize.text(tree.name === LESSON_TAG ? messages.untitledLesson : own!.title);
  main.toggleAttribute('data-titled', !!title?.trim());
  const player = players && (await askWhoIsPlaying(element, language));
  main.append(element);
  await show(element, language, { ending, player });
}

/** By then every script that the page itself names has run, modules too. */
const whenParsed = () =>
  new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));

async function playOrExplain(tags: string[]): Promise<void> {
  let request = attempt(() => readRequest(tags));
  if (request instanceof Problem && document.readyState === 'loading') {
    await whenParsed();
    request = attempt(() => readRequest(tags));
  }
  const tree = request instanceof Problem ? undefined : request.tree;
  const tag = parameters.has('lesson')
    ? LESSON_TAG
    : (parameters.get('game') ?? '').trim().toLowerCase();
  const language = setUpPage(tag, tree ? langOf(tree) : parameters.get('lang'));
  try {
    if (!(request instanceof Problem)) return await play(request.tree, request.title, language);
    await Promise.allSettled(languageScripts([language.asked]).map(loadScript));
    throw request;
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    const message = language.localize.text(...problem.phrase);
    document.querySelector('main')!.append(createNote('alert', message));
    tellParent('game-error', { game: tag, message, attribute: problem.attribute ?? 'lesson' });
    reportHeight(tag);
  }
}

/** Runs `player.html`. The build passes in the tags, for the catalog would bring every game along. */
export const startPlayer = (tags: string[]): void => runPage(() => playOrExplain(tags));
