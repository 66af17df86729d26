// Finds the page's games, placeholders and lessons, and fetches each as it nears the screen.
import { define } from '../../kit/element/define.js';
import { addTranslation, baseLanguage, registry } from '../../kit/kernel/languages.js';
import type { Messages } from '../../kit/kernel/text.js';
import { explain, installGlobals, isSupported, watchFor } from '../standalone/host-page.js';
import { load, persist } from './files.js';

/** About a screen ahead, which a reader takes longer to scroll than a game takes to arrive. */
const MARGIN = '700px';

/** How long a page that has loaded is left in peace, before the games far down it are fetched. */
const QUIET_MS = 3000;

/** What the build knows of the files that it has made. Each list is a file, then those that it imports. */
export interface Contents {
  elements: Record<string, { scope: string; files: string[] }>;
  /** By language, then by scope. */
  texts: Record<string, Record<string, string> | undefined>;
  /** The code that upgrades placeholders, which most pages do not have. */
  placeholders: string[];
}

const placeholderOf = (tag: string) => `div[data-game="${tag}" i]`;
const selectorFor = (tag: string) => `${tag},${placeholderOf(tag)}`;

/** Says of a failure in the elements that it leaves empty, and passes it on. */
const explainIn = (selector: string) => (error: unknown) => {
  for (const element of document.querySelectorAll(selector)) explain(element, 'notFetched');
  throw error;
};

export function startLoader({ elements, texts, placeholders }: Contents): void {
  const selector = Object.keys(elements).map(selectorFor).join();

  const isMissing = (tag: string) => Object.hasOwn(elements, tag) && !customElements.get(tag);

  /** The elements of a `group` are defined all at once, so that none is drawn without the others. */
  const defineAll = async (tags: string[]) => {
    const classes = await Promise.all(
      tags.map((tag) => load<CustomElementConstructor>(elements[tag]!.files)),
    );
    tags.forEach((tag, i) => define(tag, classes[i]!));
  };

  const fetchGame = (tag: string, group = [tag]) => {
    if (!isMissing(tag)) return undefined;
    let together = group;
    return persist(tag, () =>
      defineAll(together.filter(isMissing))
        // One missing game must not hold up the others of its lesson.
        .catch(() => defineAll((together = [tag])))
        .catch(explainIn(selectorFor(tag))),
    );
  };

  const fetchLanguage = (tag: string, asked: string) => {
    const lang = baseLanguage(asked);
    const files = Object.hasOwn(texts, lang) && texts[lang];
    // A standalone script brings some languages of its own.
    const scopes = [elements[tag]?.scope ?? 'shared', 'shared'].filter(
      (scope) => !registry().shipped[`${scope} ${lang}`],
    );
    if (!files || !scopes.length) return undefined;
    return persist(`${tag} ${lang}`, async () => {
      const tableOf = async (scope: string) => (files[scope] ? load<Messages>([files[scope]]) : {});
      const tables = await Promise.all(scopes.map(tableOf));
      scopes.forEach((scope, i) => addTranslation(scope, lang, tables[i]!));
    });
  };

  const upgradePlaceholders = async () => {
    const upgrade = await load<(tag: string) => void>(placeholders).catch(
      explainIn(Object.keys(elements).map(placeholderOf).join()),
    );
    for (const tag in elements) void customElements.whenDefined(tag).then(() => upgrade(tag));
  };

  /** Asks at once for all that an element is seen to need. */
  const fetchFor = (element: Element, group: string[]) => {
    const tag = tagOf(element);
    if (isPlaceholder(element)) void persist('placeholders', upgradePlaceholders);
    void fetchGame(tag, group);
    void fetchLanguage(tag, languageOf(element));
  };

  const fetchAllFor = (target: Element) => {
    nearness.unobserve(target);
    // A lesson needs the games of its hidden steps too.
    const group = [target, ...target.querySelectorAll(selector)];
    for (const element of group) fetchFor(element, [...new Set(group.map(tagOf))]);
  };

  const nearness = new IntersectionObserver(
    (entries) => entries.forEach((entry) => entry.isIntersecting && fetchAllFor(entry.target)),
    { rootMargin: MARGIN, scrollMargin: MARGIN },
  );

  const onFound = (element: Element) => {
    // A game whose code is here is drawn at once, so there is nothing to wait for.
    if (!isPlaceholder(element) && !isMissing(element.localName)) return fetchAllFor(element);
    nearness.observe(element);
    // A browser does not wait for a fetch before it prints, so a far game must come unasked.
    if (!savesData()) afterLoad(() => element.isConnected && fetchAllFor(element));
  };

  const globals = installGlobals();
  if (!isSupported()) return watchFor(selector, (element) => explain(element, 'tooOld'));
  // A second copy of the loader has nothing to add.
  if (globals.load) return;
  globals.load = (tag) => fetchGame(tag);
  // A lesson must know that a game is to come, even after a try has failed.
  const awaitGame = (tag: string) => (isMissing(tag) ? Promise.resolve(fetchGame(tag)) : undefined);
  Object.assign(registry(), { fetchGame: awaitGame, fetchLanguage });
  watchFor(selector, onFound);
}

const savesData = () => (navigator as { connection?: { saveData: boolean } }).connection?.saveData;

function afterLoad(task: () => unknown): void {
  const wait = () => void setTimeout(task, QUIET_MS);
  if (document.readyState === 'complete') wait();
  else addEventListener('load', wait);
}

const isPlaceholder = ({ localName }: Element) => localName === 'div';

const tagOf = (element: Element) =>
  isPlaceholder(element) ? element.getAttribute('data-game')!.toLowerCase() : element.localName;

function languageOf(element: Element): string {
  const around = element.closest('[lang],div[data-game][data-lang]');
  return around?.getAttribute('lang') ?? around?.getAttribute('data-lang') ?? '';
}
