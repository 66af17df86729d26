import { setTimeout as sleep } from 'node:timers/promises';

const sessions = new WeakMap();
let otherTab;

/** An emulation lasts only as long as the protocol session that set it. */
async function send(page, method, parameters) {
  if (!sessions.has(page)) sessions.set(page, page.createCDPSession());
  return (await sessions.get(page)).send(method, parameters);
}

const commonDriver = (page) => ({
  /** Presses the last of these keys while the others are held. */
  async press(keys) {
    for (const key of keys) await page.keyboard.down(key);
    for (const key of keys.toReversed()) await page.keyboard.up(key);
  },
  click: (x, y) => page.mouse.click(x, y),
  /** Puts another tab in front, or closes it again. */
  async hideTab(isHidden) {
    if (isHidden) otherTab = await page.browserContext().newPage();
    else await otherTab.close();
    await (isHidden ? otherTab : page).bringToFront();
  },
});

export const firefoxDriver = (page) => ({
  ...commonDriver(page),

  /** A finger that lands on the first point, passes through the rest and lifts. */
  async touch([first, ...rest]) {
    await page.touchscreen.touchStart(...first);
    for (const point of rest) await page.touchscreen.touchMove(...point);
    await page.touchscreen.touchEnd();
  },
});

async function touchInChromium(page, [first, ...rest]) {
  const finger = (type, ...points) =>
    send(page, 'Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(([x, y]) => ({ x, y })),
    });
  // Sent without waiting, or a busy machine would make a long press of it.
  const sent = [finger('touchStart', first), ...rest.map((point) => finger('touchMove', point))];
  // A finger that rests before it lifts flings nothing, and a fling would swallow the next tap.
  if (rest.length) await Promise.all(sent).then(() => sleep(150));
  await Promise.all([...sent, finger('touchEnd')]);
}

export const chromiumDriver = (page) => ({
  ...commonDriver(page),
  touch: (points) => touchInChromium(page, points),
  /** Only here does a finger's drag go through the browser's own scrolling. */
  scrollByTouch: (points) => touchInChromium(page, points),

  /** Taps that carry the times that they should have, however late a busy machine sends them. */
  async timedTaps(points, gapMs) {
    const start = Date.now();
    for (const [i, [x, y]] of points.entries()) {
      const finger = (type, touchPoints, ms) =>
        send(page, 'Input.dispatchTouchEvent', {
          type,
          touchPoints,
          timestamp: (start + ms) / 1000,
        });
      await Promise.all([
        finger('touchStart', [{ x, y }], i * gapMs),
        finger('touchEnd', [], i * gapMs + 20),
      ]);
      await sleep(gapMs);
    }
  },

  async doubleClick(x, y) {
    const start = Date.now();
    for (const clickCount of [1, 2]) {
      const click = {
        x,
        y,
        button: 'left',
        clickCount,
        timestamp: (start + 150 * (clickCount - 1)) / 1000,
      };
      for (const type of ['mousePressed', 'mouseReleased'])
        await send(page, 'Input.dispatchMouseEvent', { type, ...click });
      await sleep(150);
    }
  },

  /** A key as another keyboard layout reports it. */
  async pressOnLayout(key, code) {
    await send(page, 'Input.dispatchKeyEvent', { type: 'keyDown', key, code, text: key });
    await send(page, 'Input.dispatchKeyEvent', { type: 'keyUp', key, code });
  },

  photograph: (clip) => page.screenshot({ clip, encoding: 'base64', captureBeyondViewport: false }),

  async emulateMedia(media) {
    const features = Object.entries(media).map(([name, value]) => ({ name, value }));
    await send(page, 'Emulation.setEmulatedMedia', { features });
  },

  /** Roles and names, as the browser hands them to a screen reader. */
  async readAccessibilityTree() {
    const { nodes } = await send(page, 'Accessibility.getFullAXTree');
    return nodes
      .filter(({ ignored }) => !ignored)
      .map(({ role, name }) => ({ role: role?.value, name: name?.value }));
  },
});
