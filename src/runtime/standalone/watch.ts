/** Calls back for each element that matches: now, when one is added, and when its content changes. */
export function watchFor(selector: string, onFound: (element: Element) => void): void {
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      const around = (target as Element).closest?.(selector);
      if (around) onFound(around);
      for (const node of addedNodes as Iterable<Element>) {
        if (node.matches?.(selector)) onFound(node);
        node.querySelectorAll?.(selector).forEach(onFound);
      }
    }
  }).observe(document, { childList: true, subtree: true });
  document.querySelectorAll(selector).forEach(onFound);
}

export function whenParsed(task: () => void): void {
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', task);
  else task();
}
