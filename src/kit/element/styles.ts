import type { CSSResult, ReactiveElement } from 'lit';

const copies = new WeakMap<Document, Map<CSSResult, CSSStyleSheet>>();

/** A constructed sheet works only in the document that made it, so each document gets its own. */
function sheetIn(owner: Document, styles: CSSResult): CSSStyleSheet | undefined {
  if (owner === document) return styles.styleSheet;
  // The inert document of a template draws nothing.
  if (!owner.defaultView) return undefined;
  if (!copies.has(owner)) copies.set(owner, new Map());
  const sheets = copies.get(owner)!;
  if (!sheets.has(styles)) {
    sheets.set(styles, new owner.defaultView.CSSStyleSheet());
    sheets.get(styles)!.replaceSync(styles.cssText);
  }
  return sheets.get(styles);
}

export function addStyles({ shadowRoot, ownerDocument }: Element, styles: CSSResult): void {
  const sheets = shadowRoot?.adoptedStyleSheets;
  const sheet = sheets && sheetIn(ownerDocument, styles);
  if (sheet && !sheets.includes(sheet)) sheets.push(sheet);
}

/** Gives an element its class's styles, which it loses when it is moved to another document. */
export function restoreStyles(element: ReactiveElement): void {
  for (const styles of (element.constructor as typeof ReactiveElement).elementStyles)
    if ('cssText' in styles) addStyles(element, styles);
}
