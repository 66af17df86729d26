// An LMS for the SCORM tests: scorm-again in a parent frame. It is lenient, so every visit is also
// held to the rules that stricter systems enforce.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { pack } from '../../dist/tools/pack.js';
import { loadScript } from './pages.js';

/** Spelt out here from the specifications, so that a slip in the package's own table shows. */
export const WORDS = {
  scorm12: {
    api: 'API',
    maker: 'Scorm12API',
    calls: {
      start: 'LMSInitialize',
      get: 'LMSGetValue',
      set: 'LMSSetValue',
      commit: 'LMSCommit',
      finish: 'LMSFinish',
      error: 'LMSGetLastError',
    },
    core: 'cmi.core',
    mode: 'cmi.core.lesson_mode',
    completion: 'cmi.core.lesson_status',
    success: 'cmi.core.lesson_status',
    response: 'student_response',
    miss: 'wrong',
    time: /^\d{2,4}:[0-5]\d:[0-5]\d$/,
  },
  scorm2004: {
    api: 'API_1484_11',
    maker: 'Scorm2004API',
    calls: {
      start: 'Initialize',
      get: 'GetValue',
      set: 'SetValue',
      commit: 'Commit',
      finish: 'Terminate',
      error: 'GetLastError',
    },
    core: 'cmi',
    mode: 'cmi.mode',
    completion: 'cmi.completion_status',
    success: 'cmi.success_status',
    response: 'learner_response',
    miss: 'incorrect',
    time: /^PT\d+(\.\d{1,2})?S$/,
  },
};

function checkVisit(log, words) {
  const kinds = log.map(({ kind }) => kind);
  assert.equal(kinds.lastIndexOf('start'), 0, 'It starts once, before anything else.');
  assert.equal(kinds.indexOf('finish'), kinds.length - 1, 'It finishes once, after all else.');
  for (const { kind, args, answer, error } of log) {
    const [element, value] = args;
    assert.deepEqual([answer, error], ['true', '0'], `The LMS refused ${kind} ${args}.`);
    assert.ok(args.every((arg) => typeof arg === 'string'));
    if (/(session_time|latency)$/.test(element)) assert.match(value, words.time);
    if (element.endsWith('.exit')) assert.equal(value, 'suspend');
    if (element.endsWith('.raw')) assert.match(value, /^(100|\d\d?(\.\d\d?)?)$/);
    if (element.endsWith('.id')) assert.match(value, /^[!-~]{1,255}$/);
    if (element === 'cmi.suspend_data') assert.match(value, /^[\w.-]{1,4096}$/);
  }
}

let packages = 0;

/** Unzips a package onto the server, and returns the address of its page. */
export async function upload(pages, order) {
  const folder = `/strict/package-${packages++}`;
  for (const [name, bytes] of Object.entries(unzipSync(await pack(order, loadScript))))
    pages.serve(`${folder}/${name}`, bytes);
  return `${folder}/index.html`;
}

/** The mode of a visit. Moodle makes it a review once the status is final. */
function entryFor(words, kept, { system, isPreview }) {
  const isFinal = /^(completed|passed|failed)$/.test(kept[words.completion]);
  if (!isPreview && !(system === 'moodle' && isFinal)) return {};
  return { [words.mode]: isPreview ? 'browse' : 'review', [`${words.core}.credit`]: 'no-credit' };
}

/** The LMS's own page, with its API and no content yet. `system` names the habits that it has. */
export async function openLms(pages, format, kept = {}, { tab, system, isPreview } = {}) {
  const page = tab ?? (await pages.open());
  const words = WORDS[format];
  const scripts = [`../../node_modules/scorm-again/dist/${format}.min.js`, './lms-page.js'].map(
    (path, i) => pages.serve(`/${format}-${i}.js`, readFileSync(new URL(path, import.meta.url))),
  );
  const tags = scripts.map((src) => `<script src="${src}"></script>`);
  await page.goto(pages.serve('/lms.html', `<!doctype html>${tags.join('')}`));
  const entry = entryFor(words, kept, { system, isPreview });
  await page.evaluate((options) => window.installLms(options), { words, kept, entry, system });
  return page;
}

/** Opens an address in a frame of the size that Moodle gives a phone. */
export async function launch(page, src) {
  const frame = await page.evaluateHandle(async (src) => {
    const frame = Object.assign(document.createElement('iframe'), { src, width: 352, height: 666 });
    document.body.append(frame);
    await new Promise((resolve) => (frame.onload = resolve));
    return frame;
  }, src);
  return frame.contentFrame();
}

/** The game or lesson that a page holds, once it is ready to be played. */
export async function activityIn(frame) {
  const element = frame.locator('main > :not(h1, p, div)');
  await element.evaluate(async (element) => {
    await customElements.whenDefined(element.localName);
    await element.ready;
  });
  return element;
}

/** One learner's visit to a package. Nothing comes from earlier ones but what the LMS has `kept`. */
export async function visit(pages, order, kept = {}, { prepare, ...options } = {}) {
  const words = WORDS[order.format];
  const page = await openLms(pages, order.format, kept, options);
  await prepare?.(page);
  const frame = await launch(page, await upload(pages, order));
  const log = () => page.evaluate(() => window.log);
  const data = () => page.evaluate(() => window.stored);
  return {
    page,
    frame,
    game: await activityIn(frame),
    log,
    data,
    note: () => frame.locator('main > .note').textContent(),
    goal: () => frame.locator('main > .goal').textContent(),
    /** Closes the package, and returns what the LMS keeps for the next visit. */
    async leave() {
      await frame.goto('about:blank');
      checkVisit(await log(), words);
      assert.equal(await page.evaluate(() => localStorage.length + sessionStorage.length), 0);
      const all = await data();
      delete all[`${words.core}.exit`];
      delete all[`${words.core}.session_time`];
      return all;
    },
  };
}
