import type { CSSResult, ReactiveElement } from 'lit';

/** Gives an element the styles that came with a part, unless it has them already. */
export function addStyles({ shadowRoot }: ReactiveElement, { styleSheet }: CSSResult): void {
  const sheets = shadowRoot?.adoptedStyleSheets;
  if (sheets && !sheets.includes(styleSheet!)) sheets.push(styleSheet!);
}
