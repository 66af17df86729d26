import { focusTarget } from './focus.js';

const SCROLLING_KEYS = /^(Arrow|Page|Home|End| )/;

/** Whether a key event belongs to the page or the browser, unless the game has a use for it. */
const isForThePage = (event: KeyboardEvent): boolean =>
  !isPlain(event) || event.code === 'Tab' || /^(Tab|Escape|F\d)/.test(event.key);

/**
 * Moves the focus among the choices for the next move, the way that they run on screen. From any
 * other button it goes back to those, so that an arrow never leads to one that discards the game.
 */
function followArrow(target: HTMLElement, key: string): void {
  const across = getComputedStyle(target).direction === 'rtl' ? -1 : 1;
  const step = { ArrowLeft: -across, ArrowRight: across, ArrowUp: -1, ArrowDown: 1 }[key];
  if (!step) return;
  const row = [
    ...target.parentElement!.querySelectorAll<HTMLElement>(
      ':scope > .next:enabled:not([data-left-out])',
    ),
  ];
  const place = row.indexOf(target);
  const root = target.getRootNode() as ShadowRoot;
  (place < 0 ? focusTarget(root) : row.at((place + step) % row.length))?.focus();
}

/** The game moves the focus without scrolling. After a key, the player must be able to see it. */
function revealFocus(root: ShadowRoot): void {
  requestAnimationFrame(() => {
    if (!root.activeElement?.matches('.frame'))
      root.activeElement?.scrollIntoView({ block: 'nearest' });
  });
}

/**
 * Offers a key to the game, and keeps the game's keys from the page: inside a shadow root even
 * typing in a field would look to the page like a shortcut. `use` says whether it used the key.
 */
export function handleKey(event: KeyboardEvent, use: (event: KeyboardEvent) => boolean): void {
  const target = event.target as HTMLElement;
  const { key } = event;
  const isDown = event.type === 'keydown';
  const hasOwnKeys = target.matches('input, select, textarea');
  // Escape closes a sheet from a field too. In a list, it closes the list.
  const isOffered = !hasOwnKeys || (key === 'Escape' && !target.matches('select'));
  const isUsed = isDown && isOffered && use(event);
  if (!isUsed && isForThePage(event)) return;

  event.stopPropagation();
  if (isDown) revealFocus(target.getRootNode() as ShadowRoot);
  if (!isDown || hasOwnKeys) return;
  const isButton = target.matches('button');
  const wouldScroll = SCROLLING_KEYS.test(key) && !(isButton && key === ' ');
  // Focus follows the play, so a held Enter would press one button after another.
  const isHeldEnter = event.repeat && key === 'Enter';
  // A sheet scrolls its own text, and its styles keep that from reaching the page.
  const sheet = target.closest('.sheet');
  const scrollsSheet = sheet && sheet.scrollHeight > sheet.clientHeight;
  if (isUsed || isHeldEnter || (wouldScroll && !scrollsSheet)) event.preventDefault();
  if (!isUsed && isButton) followArrow(target, key);
}

/** Whether no modifier but Shift is held. */
export const isPlain = (event: KeyboardEvent): boolean =>
  !(event.ctrlKey || event.metaKey || event.altKey);
