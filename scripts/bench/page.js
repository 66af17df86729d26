// A page under measurement. It is driven by bare mouse and key events, for Playwright's helpers
// run code of their own in the page, which would be counted.

const RUNS = 5;
/** Opening a window keeps the browser's own processes busy for a while, which is no game's doing. */
const SETTLE_MS = 1000;

const scriptUrl = (name) => new URL(`../../dist/standalone/${name}.js`, import.meta.url).href;

export class Page {
  /** Does something in a new page that shares no process or cache with an earlier one. */
  static async use(browser, act) {
    const page = await browser.newPage({ viewport: { width: 900, height: 1100 } });
    try {
      await page.goto(new URL('page.html', import.meta.url).href);
      const cdp = await page.context().newCDPSession(page);
      await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
      const measured = Object.assign(new Page(), { browser, page, cdp });
      await page.waitForTimeout(SETTLE_MS);
      return await act(measured);
    } finally {
      await page.close();
    }
  }

  /** The median, over several new pages, of each figure that `measure` returns. */
  static async median(browser, measure) {
    const runs = [];
    for (let i = 0; i < RUNS; i++) runs.push(await Page.use(browser, measure));
    const middle = (key) => runs.map((run) => run[key]).sort((a, b) => a - b)[RUNS >> 1];
    return Object.fromEntries(Object.keys(runs[0]).map((key) => [key, middle(key)]));
  }

  evaluate(script, argument) {
    return this.page.evaluate(script, argument);
  }

  painted() {
    return this.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  addScript(name) {
    return this.evaluate(
      (src) =>
        new Promise((onload, onerror) =>
          document.head.append(
            Object.assign(document.createElement('script'), { src, onload, onerror }),
          ),
        ).then(() => {}),
      scriptUrl(name),
    );
  }

  /** Has the parser read a script and its tag, as `window.game`, and waits for the deal. */
  async embed(tag, attributes = {}) {
    const written = Object.entries({ id: 'game', seed: 'bench', ...attributes })
      .map(([name, value]) => `${name}="${value}"`)
      .join(' ');
    await this.evaluate(
      (snippet) => {
        document.write(`<!doctype html>${document.documentElement.outerHTML}${snippet}`);
        document.close();
        return new Promise((done) => addEventListener('load', () => done()));
      },
      `<script src="${scriptUrl(tag)}"></script><${tag} ${written}></${tag}>`,
    );
    const error = await this.evaluate(() => window.game.ready.then(() => window.game.error));
    if (error) throw new Error(error);
  }

  /** Gives each input in turn: `{ key }`, or a click on `{ selector }` or a button of that name. */
  async give(...inputs) {
    for (const input of inputs) {
      if (input.key) await this.page.keyboard.press(input.key);
      else await this.click(...(await this.evaluate(centreOf, input)));
      await this.evaluate(() => window.game.ready);
      await this.painted();
    }
  }

  /** No hand moves, presses and lets go within one frame. */
  async click(x, y) {
    const { mouse } = this.page;
    await mouse.move(x, y);
    await this.painted();
    await mouse.down();
    await this.painted();
    await mouse.up();
  }

  /** The main thread's trace events while something is done. */
  async trace(act) {
    const categories = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];
    await this.browser.startTracing(this.page, { categories });
    await this.evaluate(() => console.timeStamp('measured'));
    await act();
    const { traceEvents } = JSON.parse(await this.browser.stopTracing());
    const mark = traceEvents.find(({ args }) => args?.data?.message === 'measured');
    return traceEvents.filter(
      ({ pid, tid, ts }) => pid === mark.pid && tid === mark.tid && ts > mark.ts,
    );
  }

  /** In milliseconds: by the clock, and in processor time, which other programs disturb less. */
  async longestTask(act) {
    const events = await this.trace(async () => {
      await act();
      await this.painted();
    });
    const tasks = events.filter(({ name }) => name === 'RunTask');
    if (!tasks.length) throw new Error('The trace holds no task.');
    const longest = (field) => Math.max(...tasks.map((task) => task[field] ?? 0)) / 1000;
    return { clock: longest('dur'), cpu: longest('tdur') };
  }

  /** The main thread's processor time so far, in milliseconds. */
  async busyTime() {
    const { metrics } = await this.cdp.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  }

  /** The bytes of script objects and DOM that outlive a garbage collection. */
  async heap() {
    // What one collection frees of the DOM can hold script objects until the next.
    for (let i = 0; i < 3; i++) await this.cdp.send('HeapProfiler.collectGarbage');
    const { usedSize, embedderHeapUsedSize = 0 } = await this.cdp.send('Runtime.getHeapUsage');
    return usedSize + embedderHeapUsedSize;
  }
}

/** Runs in the page. */
function centreOf(input) {
  const root = window.game.shadowRoot;
  const element = input.selector
    ? root.querySelector(input.selector)
    : [...root.querySelectorAll('button:enabled')].find((button) =>
        [button.ariaLabel, button.textContent.trim()].includes(input),
      );
  if (!element) throw new Error(`There is no ${input.selector ?? input} to click.`);
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}
