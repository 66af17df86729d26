// An LMS for the SCORM tests: scorm-again in a parent frame. It is lenient, so every visit is also
// held to the rules that stricter systems enforce.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { pack } from '../../dist/hosts/pack.js';
import { gameIn, loadScript } from './pages.js';

/** Spelt out here from the specifications, so that a slip in the package's own table shows. */
export const WORDS = {
  scorm12: {
    api: 'API',
    maker: 'Scorm12API',
    calls: ['LMSInitialize', 'LMSSetValue', 'LMSCommit', 'LMSFinish', 'LMSGetLastError'],
    core: 'cmi.core',
    mode: 'cmi.core.lesson_mode',
    completion: 'cmi.core.lesson_status',
    success: 'cmi.core.lesson_status',
    miss: 'wrong',
    time: /^\d{2,4}:[0-5]\d:[0-5]\d$/,
  },
  scorm2004: {
    api: 'API_1484_11',
    maker: 'Scorm2004API',
    calls: ['Initialize', 'SetValue', 'Commit', 'Terminate', 'GetLastError'],
    core: 'cmi',
    mode: 'cmi.mode',
    completion: 'cmi.completion_status',
    success: 'cmi.success_status',
    miss: 'incorrect',
    time: /^PT\d+(\.\d{1,2})?S$/,
  },
};

/** Runs in the LMS's page. `window.log` has each call; `window.broken` names those that fail. */
function installApi([{ api, maker, calls }, kept]) {
  const lms = new window[maker]({ autocommit: false, lmsCommitUrl: false, logLevel: 5 });
  lms.loadFromFlattenedJSON(kept);
  Object.assign(window, { log: [], broken: [], [api]: lms });
  ['start', 'set', 'commit', 'finish'].forEach((kind, i) => {
    const real = lms[calls[i]].bind(lms);
    lms[calls[i]] = (...args) => {
      if (window.broken.includes(kind)) return 'false';
      const answer = real(...args);
      window.log.push({ kind, args, answer, error: lms[calls[4]]() });
      return answer;
    };
  });
}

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
    if (element === 'cmi.suspend_data') assert.match(value, /^[\w.-]{1,4096}$/);
  }
}

/** What an LMS would hold after these calls: only what was committed. */
const committed = (log) =>
  Object.fromEntries(
    log
      .slice(0, log.findLastIndex(({ kind }) => kind === 'commit') + 1)
      .filter(({ kind }) => kind === 'set')
      .map(({ args }) => args),
  );

let packages = 0;

/** Unzips a package onto the server, and returns the address of its page. */
export async function upload(pages, order) {
  const folder = `/strict/package-${packages++}`;
  for (const [name, bytes] of Object.entries(unzipSync(await pack(order, loadScript))))
    pages.serve(`${folder}/${name}`, bytes);
  return `${folder}/index.html`;
}

/** The LMS's own page, with its API and no content yet. */
export async function openLms(pages, format, kept = {}, tab = undefined) {
  const page = tab ?? (await pages.open());
  const library = new URL(`../../node_modules/scorm-again/dist/${format}.min.js`, import.meta.url);
  pages.serve(`/${format}.js`, readFileSync(library));
  await page.goto(pages.serve('/lms.html', `<!doctype html><script src="${format}.js"></script>`));
  await page.evaluate(installApi, [WORDS[format], kept]);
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

/** One learner's visit to a package. Nothing comes from earlier ones but what the LMS has `kept`. */
export async function visit(pages, order, kept = {}, { tab, prepare } = {}) {
  const words = WORDS[order.format];
  const page = await openLms(pages, order.format, kept, tab);
  await prepare?.(page);
  const frame = await launch(page, await upload(pages, order));
  const log = () => page.evaluate(() => window.log);
  const data = async () => ({ ...kept, ...committed(await log()) });
  return {
    page,
    frame,
    game: await gameIn(frame),
    log,
    data,
    note: () => frame.locator('main > .note').textContent(),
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
