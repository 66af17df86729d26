// Reads someone else's games from the classic script that defines them.
import { runInNewContext } from 'node:vm';
import { isTag } from '../../games/catalog.js';
import type { Catalog, Entry } from '../catalog.js';
import { readTextFile } from './files.js';

const TIME_LIMIT_MS = 5000;
const WANTED =
  'It must be one classic script (an IIFE) that bundles the kit and Lit, and calls defineGame.';

interface GameClass {
  game?: Entry['game'];
  messages?: { title?: Entry['title'] };
}

/** As much of a browser as Lit and the kit touch while they define an element. Nothing is drawn. */
function browserFor(defined: Map<string, GameClass>): object {
  const ignore = () => ({});
  const scope = {
    customElements: {
      get: (tag: string) => defined.get(tag),
      define: (tag: string, element: GameClass) => void defined.set(tag, element),
    },
    HTMLElement: class {},
    MutationObserver: class {
      observe = ignore;
    },
    document: {
      createTreeWalker: ignore,
      createElement: ignore,
      querySelectorAll: () => [],
      addEventListener: ignore,
    },
    addEventListener: ignore,
    matchMedia: ignore,
    ...{ atob, btoa, performance, queueMicrotask, structuredClone, TextDecoder, TextEncoder, URL },
  };
  return Object.assign(scope, { window: scope, self: scope });
}

/** This runs the script, which is no safer than importing it. Our own games in it are passed over. */
export async function readGameScript(path: string): Promise<Catalog> {
  const script = await readTextFile(path);
  const defined = new Map<string, GameClass>();
  try {
    runInNewContext(script, browserFor(defined), { filename: path, timeout: TIME_LIMIT_MS });
  } catch (cause) {
    const reason = (cause as Partial<Error> | null)?.message ?? String(cause);
    throw new Error(`${path} cannot be run (${reason}). ${WANTED}`, { cause });
  }
  const entries = [...defined].flatMap(([tag, { game, messages }]): [string, Entry][] =>
    game?.tag === tag && messages?.title && !isTag(tag)
      ? [[tag, { game, title: messages.title, script }]]
      : [],
  );
  if (!entries.length) throw new Error(`${path} defines no game of its own. ${WANTED}`);
  return Object.fromEntries(entries);
}
