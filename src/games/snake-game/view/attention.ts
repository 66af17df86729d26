/**
 * Tells when the player has looked away: the focus has left the element, or it has left the screen.
 * Returns how to stop watching.
 */
export function watchAttention(
  element: HTMLElement,
  onLookAway: () => void,
  onScreenChange: (isOnScreen: boolean) => void,
): () => void {
  let wasOnScreen = false;
  const observer = new IntersectionObserver((entries) => {
    const { isIntersecting } = entries.at(-1)!;
    if (wasOnScreen && !isIntersecting) onLookAway();
    onScreenChange((wasOnScreen = isIntersecting));
  });
  // When a focused button disappears, the focus is back inside the game within the same task.
  const onFocusOut = () => queueMicrotask(() => element.shadowRoot!.activeElement || onLookAway());

  observer.observe(element);
  element.addEventListener('focusout', onFocusOut);
  window.addEventListener('blur', onLookAway);
  return () => {
    observer.disconnect();
    element.removeEventListener('focusout', onFocusOut);
    window.removeEventListener('blur', onLookAway);
  };
}
