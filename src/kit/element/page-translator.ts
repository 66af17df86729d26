/**
 * A page translator swaps text nodes for `<font>` elements. Lit then writes a changed text to the
 * element's `data`, where nobody sees it. This makes such a write put the new text in its place.
 */
export function survivePageTranslator(root: ShadowRoot): void {
  for (const font of root.querySelectorAll('font')) {
    Object.defineProperty(font, 'data', {
      configurable: true,
      set: (text: string) => font.replaceWith(text),
    });
  }
}
