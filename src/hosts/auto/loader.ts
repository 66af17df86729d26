// Finds the page's games, placeholders and lessons, and fetches each as it nears the screen.
import { addTranslation, baseLanguage, registry } from '../../core/languages.js';
import type { Messages } from '../../core/text.js';
import { explain, isSupported, type Wordings } from '../standalone/fallback.js';
import { installGlobals } from '../standalone/install.js';
import { watchFor } from '../standalone/watch.js';
import { persist } from './attempts.js';
import { chunksOf } from './chunks.js';

/** About a screen ahead, which a reader takes longer to scroll than a game takes to arrive. */
const MARGIN = '700px';

/** The chunk that upgrades placeholders, which most pages do not have. */
const PLACEHOLDERS = 'placeholders';

/** What the build knows of the files that it has made. */
export interface Contents {
  version: string;
  /** Each element's chunks. The last is its own, and is named for the scope of its texts. */
  elements: Record<string, string[]>;
  /** The chunks of the parts that an attribute calls for, by its name and a pattern for its value. */
  parts: [chunks: string[], attribute: string, pattern?: string, tag?: string][];
  /** Those besides English. */
  languages: string[];
  notFetched: Wordings;
}

export function startLoader(contents: Contents): void {
  const { elements } = contents;
  const { download, load } = chunksOf(contents.version);
  const selectorFor = (tag: string) => `${tag},div[data-game="${tag}" i]`;
  const selector = Object.keys(elements).map(selectorFor).join();

  const isMissing = (tag: string) => Object.hasOwn(elements, tag) && !customElements.get(tag);

  /** The elements of a `group` are defined all at once, so that none is drawn without the others. */
  const fetchGame = (tag: string, group = [tag]) => {
    if (!isMissing(tag)) return undefined;
    return persist(tag, () =>
      load(group.filter(isMissing).flatMap((member) => elements[member]!)).catch((error) => {
        for (const element of document.querySelectorAll(selectorFor(tag)))
          explain(element, contents.notFetched);
        throw error;
      }),
    );
  };

  const fetchLanguage = (tag: string, asked: string) => {
    const lang = baseLanguage(asked);
    const scopes = [elements[tag]?.at(-1), 'shared'];
    // A standalone script brings some languages of its own.
    const isHere = (scope?: string) => registry().shipped[`${scope} ${lang}`];
    if (!scopes[0] || !contents.languages.includes(lang) || scopes.every(isHere)) return undefined;
    return persist(tag + lang, async () => {
      const tables = await Promise.all(scopes.map((scope) => load([`${scope}-${lang}`])));
      scopes.forEach((scope, i) => addTranslation(scope!, lang, tables[i] as Messages));
    });
  };

  /** Asks at once for all that an element is seen to need, which it would find out one by one. */
  const fetchFor = (element: Element, group: string[]) => {
    const tag = tagOf(element);
    const read = (name: string) =>
      element.getAttribute(isPlaceholder(element) ? `data-${name}` : name);
    if (isPlaceholder(element)) void persist(PLACEHOLDERS, () => load([PLACEHOLDERS]));
    const isOnItsWay = !!fetchGame(tag, group);
    void fetchLanguage(tag, read('lang') ?? languageAround(element));
    for (const [chunks, attribute, pattern = '', owner = tag] of contents.parts) {
      // If this fails, the game finds out when it asks for the part, and tries again.
      if (isOnItsWay && owner === tag && read(attribute)?.match(pattern))
        void Promise.allSettled(chunks.map(download));
    }
  };

  const nearness = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (!isIntersecting) continue;
        nearness.unobserve(target);
        // A lesson needs the games of its hidden steps too.
        const group = [target, ...target.querySelectorAll(selector)];
        for (const element of group) fetchFor(element, group.map(tagOf));
      }
    },
    { rootMargin: MARGIN, scrollMargin: MARGIN },
  );

  const globals = installGlobals();
  if (!isSupported()) {
    const explainAll = (tooOld: object) =>
      watchFor(selector, (element) => explain(element, tooOld as Wordings));
    return void load(['too-old']).then(explainAll);
  }
  // A second copy of the loader has nothing to add.
  if (globals.load) return;
  globals.load = (tag) => fetchGame(tag);
  Object.assign(registry(), { fetchGame: globals.load, fetchLanguage });
  watchFor(selector, (element) => nearness.observe(element));
}

const isPlaceholder = ({ localName }: Element) => localName === 'div';

const tagOf = (element: Element) =>
  isPlaceholder(element) ? element.getAttribute('data-game')!.toLowerCase() : element.localName;

function languageAround(element: Element): string {
  const around = element.closest('[lang],div[data-game][data-lang]');
  return around?.getAttribute('lang') ?? around?.getAttribute('data-lang') ?? '';
}
