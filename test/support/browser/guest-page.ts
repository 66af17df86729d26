import { clock, FAKED, stage } from './stage.js';

export const script = (name) => `<script src="${name}.js"></script>`;

export const markup = (tag, attributes) =>
  `<${tag} ${Object.entries(attributes)
    .map(([name, text]) => `${name}="${text}"`)
    .join(' ')}></${tag}>`;

export const nextEvent = (target, type) =>
  new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

/** A page of its own in a frame, with the built scripts beside it. Resolves to its window. */
export async function openPage(body, { sandbox, allow, ...served } = {}) {
  const html = `<!doctype html>${script('watchman')}<main></main>${body}`;
  const frame = document.createElement('iframe');
  frame.style.cssText = 'width: 714px; height: 666px; border: 0';
  if (sandbox) frame.sandbox = sandbox;
  if (allow) frame.allow = allow;
  frame.src = `/guest/page?${new URLSearchParams({ html, ...served })}`;
  await nextEvent(stage.appendChild(frame), 'load');
  return frame.contentWindow;
}

/** Puts a page on the test's clock. */
export function shareClock(page) {
  for (const name of FAKED.filter((name) => /Timeout|Frame/.test(name))) page[name] = clock[name];
  page.performance.now = () => performance.now();
}

export async function gameIn(page, tag) {
  const game = page.document.querySelector(tag);
  await game.ready;
  return game;
}
