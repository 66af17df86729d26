// Real keys, clicks and touches, from the drivers in test/support/runner.
import { executeServerCommand } from '@web/test-runner-commands';
import { control, endMotion, focused, nameOf } from './sight.js';
import { frames, until } from './stage.js';

export const drive = (...call) => executeServerCommand('drive', call);

const abilities = await drive('abilities');

/** `it`, for a test that needs what not every driver can do. Elsewhere it is reported as skipped. */
export const itWith = (ability, title, test) =>
  abilities.includes(ability) ? it(title, test) : it.skip(`${title} (needs ${ability})`);

/** A driver may answer before the page has had the input, so this waits for its last event. */
async function deliver(types, call, isLast = (_event) => true) {
  let hasArrived = false;
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  for (const type of types) addEventListener(type, (e) => (hasArrived ||= isLast(e)), options);
  await drive(...call);
  await until(() => hasArrived, `${types} from ${JSON.stringify(call)}`);
  listening.abort();
}

/** Presses keys one after another. A list is a combination, such as `['Shift', 'Tab']`. */
export async function press(...strokes) {
  for (const keys of strokes.map((stroke) => [stroke].flat())) {
    let left = keys.length;
    await deliver(['keyup'], ['press', keys], () => !--left);
  }
}

/** A key of another layout: a real one where the driver can, and otherwise its event. */
export async function pressOnLayout(game, key, code) {
  if (abilities.includes('pressOnLayout')) return deliver(['keyup'], ['pressOnLayout', key, code]);
  const init = { key, code, bubbles: true, composed: true, cancelable: true };
  focused(game).dispatchEvent(new KeyboardEvent('keydown', init));
  await game.ready;
}

/** Tabs, forward or back, to the control of this name. */
export async function tabTo(game, name) {
  const target = control(game, name);
  for (let presses = 0; focused(game) !== target; presses++) {
    if (presses > 40) throw new Error(`Tab never reaches ${nameOf(target)}.`);
    const isBehind =
      focused(game)?.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING;
    await press(isBehind ? ['Shift', 'Tab'] : 'Tab');
  }
}

/** The middle of an element, once that is on screen. */
export async function centreOf(element) {
  const { host } = element.getRootNode();
  if (host) endMotion(host);
  element.scrollIntoView({ block: 'nearest' });
  // A touch is aimed by what was last drawn.
  await frames(2);
  const { x, y, width, height } = element.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

export const click = async (element) => deliver(['click'], ['click', ...(await centreOf(element))]);

/** A tap this soon after another is half of a double tap. */
const DOUBLE_TAP_MS = 300;
let lastTapAt = -Infinity;

/** The time by the clock that events carry, which tests do not fake. */
const eventTime = () => new Event('').timeStamp;

async function touch(elements, deliverAt) {
  const points = [];
  for (const element of elements) points.push(await centreOf(element));
  await until(() => eventTime() - lastTapAt > DOUBLE_TAP_MS);
  await deliverAt(points);
  lastTapAt = eventTime();
}

export const tap = (element) => touch([element], (points) => deliver(['click'], ['touch', points]));

/** Taps where each of these is now, whatever is there by then. */
export const quickTaps = (elements, gapMs) =>
  touch(elements, (points) => drive('timedTaps', points, gapMs).then(() => frames()));

export const doubleTap = (element, gapMs) => quickTaps([element, element], gapMs);

export const doubleClick = async (element) => {
  await drive('doubleClick', ...(await centreOf(element)));
  await frames();
};

/** Drags a finger from near the left of an element, which is clear of any card laid over it. */
export async function swipe(element, across, down, ability = 'touch') {
  const [middle, y] = await centreOf(element);
  const x = Math.round(middle - element.offsetWidth * 0.45);
  const points = [0, 1, 2, 3, 4].map((i) => [x + (across * i) / 4, y + (down * i) / 4]);
  await deliver(['pointerup', 'pointercancel'], [ability, points]);
}

/** Runs a test under other media features, and puts them back. */
export const underMedia = (media, test) => async () => {
  await drive('emulateMedia', media);
  const query = Object.entries(media).map(([name, value]) => `(${name}: ${value})`);
  try {
    await until(() => matchMedia(query.join(' and ')).matches);
    await test();
  } finally {
    await drive('emulateMedia', {});
  }
};
