export const prefersStillness = (): boolean =>
  matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Motion only decorates: the page already shows where the animation ends. */
export function animate(
  element: Element | null | undefined,
  keyframes: Keyframe[] | PropertyIndexedKeyframes,
  duration: number,
  delay = 0,
): void {
  if (prefersStillness()) return;
  element?.animate(keyframes, { duration, delay, easing: 'ease-in-out', fill: 'backwards' });
}

export const shake = (element: Element | null): void =>
  animate(element, { translate: ['0', '-5px', '5px', '-3px', '0'] }, 280);

export const tumble = (die: Element | null): void =>
  animate(die, { rotate: ['-200deg', '12deg', '0deg'], scale: [0.5, 1.12, 1] }, 380);
