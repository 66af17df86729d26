// Every test gets a fresh page, and a clock that stands still until the test moves it.
import sinon from 'sinon';
import '../../../src/index.js';

const { setTimeout, requestAnimationFrame } = window;
const realNow = performance.now.bind(performance);

const COMMON_EVENTS = ['game-deal', 'game-start', 'game-move', 'game-end', 'game-error'];

export const FAKED = [
  'setTimeout',
  'clearTimeout',
  'setInterval',
  'clearInterval',
  'requestAnimationFrame',
  'cancelAnimationFrame',
  'performance',
  'Date',
];

/** Named, so that what fits does not depend on which other fonts are installed. It is a wide one. */
export const FONT = '16px "DejaVu Sans", sans-serif';

export let clock;
/** Where games go. It lies between two of the page's own buttons. */
export let stage;

beforeEach(() => {
  clock = sinon.useFakeTimers({
    now: new Date(2030, 2, 14, 12),
    toFake: FAKED,
    shouldClearNativeTimers: true,
  });
  const page = document.createElement('main');
  page.innerHTML =
    '<button id="before">Before</button><div></div><button id="after">After</button>';
  page.style.cssText = `font: ${FONT}; padding-bottom: 3000px`;
  stage = page.querySelector('div');
  stage.style.width = '714px';
  document.body.append(page);
  scrollTo(0, 0);
});

afterEach(async () => {
  document.querySelector('main').remove();
  await Promise.resolve();
  sinon.restore();
  localStorage.clear();
});

/** Gives games this much room, as a window of that size would. */
export function resize(width, height) {
  stage.style.width = `${width}px`;
  stage.style.setProperty('--game-max-height', `${height}px`);
}

export function setAttributes(element, attributes) {
  for (const [name, text] of Object.entries(attributes)) element.setAttribute(name, text);
}

/** A game that is not in the page yet. `game.heard` lists the events that it fires. */
export function create(tag, attributes = {}) {
  const game = document.createElement(tag);
  setAttributes(game, attributes);
  game.heard = [];
  for (const type of [...COMMON_EVENTS, ...game.constructor.game.events])
    game.addEventListener(type, (event) => game.heard.push(event));
  return game;
}

export async function mount(tag, attributes = {}, parent = stage) {
  const game = create(tag, attributes);
  parent.append(game);
  await game.ready;
  return game;
}

/** The details of the events of one type that a game has fired. */
export const heard = (game, type) =>
  game.heard.filter((event) => event.type === type).map(({ detail }) => detail);

export async function play(game, moves) {
  for (const move of moves) {
    if (!game.play(move)) throw new Error(`${JSON.stringify(move)} was refused.`);
  }
  await game.ready;
}

/** Moves the test's clock on. */
export const wait = (ms) => clock.tickAsync(ms);

/** Waits for what only the browser can bring about, such as a scroll or an event from a frame. */
export async function until(isSo, what = String(isSo)) {
  const deadline = realNow() + 30_000;
  while (!isSo()) {
    if (realNow() > deadline) throw new Error(`This never came about: ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}

/** Lets the browser draw, by when a scroll has begun and observers have reported. */
export async function frames(count = 3) {
  while (count--) await new Promise((resolve) => requestAnimationFrame(resolve));
  await new Promise((resolve) => setTimeout(resolve));
}

/** Hides or shows the tab as the page would learn of it. */
export function pretendHidden(isHidden) {
  sinon.stub(document, 'hidden').value(isHidden);
  sinon.stub(document, 'visibilityState').value(isHidden ? 'hidden' : 'visible');
  document.dispatchEvent(new Event('visibilitychange'));
}

/** Leaves the page and comes back: a new element with only what the old one stored. */
export async function reload(game, changes = {}) {
  dispatchEvent(new Event('pagehide'));
  const stored = { ...localStorage };
  game.remove();
  await Promise.resolve();
  // A closing page removes no element, so whatever that stored does not count.
  localStorage.clear();
  Object.assign(localStorage, stored);
  const attributes = Object.fromEntries([...game.attributes].map((a) => [a.name, a.value]));
  return mount(game.localName, { ...attributes, ...changes });
}

/** For a tool that needs timeouts of its own. The game's stay on the test's clock. */
export async function withRealTimers(work) {
  const faked = window.setTimeout;
  window.setTimeout = setTimeout;
  try {
    return await work();
  } finally {
    window.setTimeout = faked;
  }
}
