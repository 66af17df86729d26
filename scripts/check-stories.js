// Opens every story and docs page of the built Storybook, or those whose id holds the argument.
// Storybook itself builds, and reports "success", even when a play function throws.
import { readFileSync } from 'node:fs';
import { preview } from 'vite';
import { launchChrome } from './lib/browser.js';

const FOLDER = 'storybook-static';
const TIME_LIMIT_MS = 60_000;
const SECTIONS = ['Embed it', 'Variants', 'Attributes', 'Events', 'Parts', 'CSS properties'];

/** Runs in the page: shows one entry, and returns what went wrong with it. */
function show([{ id, type }, timeLimit]) {
  const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
  const faults = [];
  return new Promise((resolve) => {
    const note = (error) => faults.push(error?.message ?? JSON.stringify(error));
    const finish = () => {
      clearTimeout(timer);
      for (const [event, listener] of Object.entries(listeners)) channel.off(event, listener);
      resolve(faults);
    };
    const fail = (error) => finish(note(error));
    const timer = setTimeout(fail, timeLimit, new Error('It never finished.'));
    const listeners = {
      playFunctionThrewException: note,
      unhandledErrorsWhilePlaying: note,
      storyThrewException: fail,
      storyErrored: fail,
      storyMissing: fail,
      [type === 'docs' ? 'docsRendered' : 'storyFinished']: (about) =>
        (about.storyId ?? about) === id && finish(),
    };
    for (const [event, listener] of Object.entries(listeners)) channel.on(event, listener);
    channel.emit('setCurrentStory', { storyId: id, viewMode: type });
  });
}

async function missingSections(page, { title }) {
  // A lesson has no rules of its own.
  const wanted = title === 'Lesson' ? SECTIONS : ['Rules', ...SECTIONS];
  const headings = await page.locator('#storybook-docs h2').allTextContents();
  return wanted.filter((name) => !headings.includes(name)).map((name) => `No ${name} section.`);
}

/** A snippet is pasted into other people's pages, so its script needs a whole address that works. */
async function snippetFaults(page) {
  const [, src] =
    /<script src="(.*?)"/.exec(await page.locator('#storybook-docs').textContent()) ?? [];
  const works =
    URL.canParse(src) &&
    (await page.request.get(src)).headers()['content-type']?.includes('javascript');
  return works ? [] : [`The snippet's script is not at ${src}.`];
}

const entries = Object.values(
  JSON.parse(readFileSync(`${FOLDER}/index.json`, 'utf8')).entries,
).filter(({ id }) => id.includes(process.argv[2] ?? ''));
const server = await preview({
  configFile: false,
  build: { outDir: FOLDER },
  preview: { port: 0 },
});
const browser = await launchChrome();
const page = await browser.newPage();
const uncaught = [];
page.on('pageerror', (error) => uncaught.push(error.message));

// The conformance tests run axe; here it would only add time.
await page.goto(`${server.resolvedUrls.local[0]}iframe.html?globals=a11y.manual:!true`);
await page.evaluate(() => window.__STORYBOOK_PREVIEW__.ready());

/** The toolbar must reach both a game and its snippet, in a language that no script has built in. */
async function toolbarFaults(origin) {
  await page.goto(`${origin}iframe.html?viewMode=docs&id=sudoku--docs&globals=lang:de;theme:dark`);
  await page.locator('.docs-story').first().getByRole('button', { name: 'Neues Spiel' }).waitFor();
  const snippet = await page
    .locator('.sbdocs-preview pre', { hasText: 'sudoku-board' })
    .first()
    .textContent();
  const wanted = ['lang/de.min.js', 'lang="de"', 'theme="dark"'];
  return wanted
    .filter((text) => !snippet.includes(text))
    .map((text) => `The snippet lacks ${text}.`);
}

let failed = 0;
for (const entry of entries) {
  const faults = await page.evaluate(show, [entry, TIME_LIMIT_MS]);
  if (entry.type === 'docs' && entry.tags.includes('autodocs'))
    faults.push(...(await missingSections(page, entry)), ...(await snippetFaults(page)));
  faults.push(...uncaught.splice(0));
  if (faults.length) failed++;
  // A failed wait adds the whole page to its message.
  const causes = faults.map((fault) => fault.split('\nIgnored nodes')[0]);
  console.log([`${faults.length ? 'FAIL' : 'ok  '} ${entry.id}`, ...causes].join('\n     '));
}
for (const fault of await toolbarFaults(server.resolvedUrls.local[0])) {
  console.log(`FAIL the toolbar: ${fault}`);
  failed++;
}
console.log(`${entries.length - failed} of ${entries.length} stories and docs pages passed.`);
await browser.close();
await server.close();
process.exitCode = failed || !entries.length ? 1 : 0;
