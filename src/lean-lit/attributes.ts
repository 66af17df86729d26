import type { BoundAttribute } from './template.js';
import { noChange, nothing, resolve, type Place } from './values.js';

type Listener = Partial<EventListenerObject & { call(host: unknown, event: Event): void }>;

/** What writes `.property=`, `?boolean=`, `@event=` or a plain attribute. */
function writerOf(element: Element, written: string, place: Place, host: unknown) {
  const [kind, name] = [written[0], written.slice(1)];
  if (kind === '?')
    return (value: unknown) => element.toggleAttribute(name, !!value && value !== nothing);
  if (kind === '.') {
    place.readBack = () => Reflect.get(element, name) as unknown;
    return (value: unknown) => Reflect.set(element, name, value === nothing ? undefined : value);
  }
  if (kind === '@') {
    const relay = (event: Event) => {
      const listener = place.written as Listener | undefined;
      if (listener?.handleEvent) listener.handleEvent(event);
      else listener?.call?.(host, event);
    };
    // The same relay is added only once, with the options of the first listener.
    let isAdded = false;
    return (listener: unknown) => {
      if (isAdded || !listener || listener === nothing) return;
      isAdded = true;
      element.addEventListener(name, relay, listener);
    };
  }
  return (value: unknown) =>
    value === nothing
      ? element.removeAttribute(written)
      : element.setAttribute(written, (value ?? '') as string);
}

/** Returns what takes this attribute's values from those of its template, and writes them. */
export function bindAttribute(element: Element, [name, texts]: BoundAttribute, host: unknown) {
  const place: Place = { written: nothing };
  const write = writerOf(element, name, place, host);
  const isWhole = texts.join() === ',';
  return (next: () => unknown): void => {
    const value = isWhole ? resolve(next(), place) : join(texts, next);
    // An object may have changed inside.
    if (value !== noChange && (value !== place.written || typeof value === 'object'))
      write((place.written = value));
  };
}

function join(texts: string[], next: () => unknown): string | typeof nothing {
  const pieces = texts.flatMap((text, i) => (i ? [next(), text] : text));
  return pieces.includes(nothing) ? nothing : pieces.join('');
}
