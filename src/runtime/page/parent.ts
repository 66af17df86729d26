// What a framed page learns from the page round it, and what it tells it.
import { quietly } from '../../kit/kernel/data.js';
import type { Game, GameTypes } from '../../kit/kernel/game.js';

const COMMON_EVENTS = ['game-deal', 'game-start', 'game-move', 'game-end', 'game-error'];
const LESSON_EVENTS = ['lesson-step', 'lesson-end'];

/** There is none unless both pages have one origin: some browsers throw, and others answer `null`. */
export const ownFrame = (): HTMLElement | undefined =>
  quietly(() => window.frameElement as HTMLElement | null) ?? undefined;

export const surroundingLang = (): string =>
  ownFrame()?.closest('[lang]')?.getAttribute('lang') ?? '';

/** The `color-scheme` that a game would have in the frame's place, or '' if that is not known. */
export function surroundingColorScheme(): string {
  const element = ownFrame();
  const scheme = element && window.parent.getComputedStyle(element).colorScheme;
  return scheme === 'normal' ? 'light' : (scheme ?? '');
}

/** A message holds nothing private, so any origin may hear it. */
export function post(message: object): void {
  if (window.parent !== window) window.parent.postMessage(message, '*');
}

export const tellParent = (type: string, detail: unknown): void =>
  post({ source: 'game-widgets', type, detail });

const relayed = new Set<string>();

function relay(types: readonly string[]): void {
  for (const type of types.filter((type) => !relayed.has(type))) {
    relayed.add(type);
    document.addEventListener(type, (event) => tellParent(type, (event as CustomEvent).detail));
  }
}

/** Passes on every event of the page's games and lesson. Call it before they are defined or added. */
export function relayEvents(): void {
  relay([...COMMON_EVENTS, ...LESSON_EVENTS]);
  // A game deals before it does anything else.
  document.addEventListener('game-deal', ({ target }) =>
    relay((target!.constructor as unknown as { game: Game<GameTypes> }).game.events),
  );
}
