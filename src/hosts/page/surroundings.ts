// What a framed page can learn of the page round it. That is nothing, unless both have one origin.

/** On a foreign frame some browsers throw, and others answer `null`. */
const frame = (): Element | null => {
  try {
    return window.frameElement;
  } catch {
    return null;
  }
};

export const surroundingLang = (): string => frame()?.closest('[lang]')?.getAttribute('lang') ?? '';

/** The `color-scheme` that a game would have in the frame's place, or '' if that is not known. */
export function surroundingColorScheme(): string {
  const element = frame();
  const scheme = element && window.parent.getComputedStyle(element).colorScheme;
  return scheme === 'normal' ? 'light' : (scheme ?? '');
}

/** The height of the window round the frame. */
export const surroundingHeight = (): number | undefined =>
  frame() ? window.parent.innerHeight : undefined;
