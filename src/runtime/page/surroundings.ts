// What a framed page can learn of the page round it. That is nothing, unless both have one origin.

/** On a foreign frame some browsers throw, and others answer `null`. */
export function ownFrame(): HTMLElement | null {
  try {
    return window.frameElement as HTMLElement | null;
  } catch {
    return null;
  }
}

export const surroundingLang = (): string =>
  ownFrame()?.closest('[lang]')?.getAttribute('lang') ?? '';

/** The `color-scheme` that a game would have in the frame's place, or '' if that is not known. */
export function surroundingColorScheme(): string {
  const element = ownFrame();
  const scheme = element && window.parent.getComputedStyle(element).colorScheme;
  return scheme === 'normal' ? 'light' : (scheme ?? '');
}
