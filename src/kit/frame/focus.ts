// Templates mark with the class `next` whatever the player would most likely use next.

const isUsable = (element: Element): boolean =>
  element.isConnected &&
  !element.closest(':disabled, [inert], [hidden], [data-left-out], .bare #panel');

const coverOf = (root: ShadowRoot) =>
  root.querySelector<HTMLElement>('.sheet') ??
  root.querySelector<HTMLElement>('.card:not([hidden])');

/** A frame may remember its focus while the page round it has the keyboard, and must not seize it. */
export const focusedIn = (root: ShadowRoot): Element | null =>
  window === top || document.hasFocus() ? root.activeElement : null;

/** Where the keyboard belongs now. While nothing can be used, that is the frame. */
export function focusTarget(root: ShadowRoot): HTMLElement | null {
  const cover = coverOf(root);
  const next = [...(cover ?? root).querySelectorAll<HTMLElement>('.next')].find(isUsable);
  return next ?? cover ?? root.querySelector('.recall') ?? root.querySelector('.frame');
}

/** Takes the focus off a control, so that the next render gives it to the game. */
export function releaseFocus(root: ShadowRoot): void {
  if (focusedIn(root)) root.querySelector<HTMLElement>('.frame')!.focus({ preventScroll: true });
}

/** Renders, and if the game had the focus, sees that it is still somewhere useful. */
export function keepingFocus(
  root: ShadowRoot,
  render: () => void,
  preferred?: Element | null,
): void {
  const focused = focusedIn(root);
  const cover = coverOf(root);
  render();
  if (!focused) return;
  const isCovered = coverOf(root) && coverOf(root) !== cover;
  if (isUsable(focused) && !isCovered && !focused.matches('.frame')) return;
  const target = preferred && isUsable(preferred) ? (preferred as HTMLElement) : focusTarget(root);
  target?.focus({ preventScroll: true });
}
