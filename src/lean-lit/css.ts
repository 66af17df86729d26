export interface CSSResult {
  cssText: string;
  readonly styleSheet: CSSStyleSheet;
}

/** Our style sheets have no expressions. Each is parsed when an element first needs it. */
export function css([cssText]: readonly string[]): CSSResult {
  let sheet: CSSStyleSheet | undefined;
  return {
    cssText: cssText!,
    get styleSheet() {
      if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(cssText!);
      return sheet;
    },
  };
}
