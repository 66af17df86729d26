// What a reader downloads, in gzipped bytes. Through the loader, it is what a browser really fetches.
import { existsSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { giveUp, launchChrome } from './browser.js';
import { LOADER, serveDist } from './serve.js';
import { ELEMENTS, TAGS } from './tags.js';

const CEILINGS = {
  loader: { small: 48_000, 'sudoku-board': 58_000 },
  standalone: { small: 55_000, 'sudoku-board': 90_000, 'game-widgets': 155_000 },
};

const gzipped = (code) => gzipSync(code, { level: 9 }).length;

const total = (files) => files.reduce((sum, { bytes }) => sum + bytes, 0);
const markupOf = (tags) => tags.map((tag) => `<${tag}></${tag}>`).join('');

/** Runs in the page: scrolls to a game, and makes the first of these moves that it allows. */
async function makeFirstMove([tag, moves]) {
  const game = document.querySelector(tag);
  game.scrollIntoView();
  const late = new Promise((_, fail) =>
    setTimeout(fail, 60_000, `<${tag}> did not load from dist/auto.`),
  );
  await Promise.race([customElements.whenDefined(tag).then(() => game.ready), late]);
  if (!moves.some((move) => game.play(move))) throw new Error(`<${tag}> allows no move.`);
  await game.ready;
}

/** The files fetched for a page of games with no attributes, until each has had its first move. */
async function filesFor(html, tags, { page, server }) {
  const { CATALOG } = await import('../../dist/games/catalog.js');
  await page.goto(server.urlOf(LOADER + html));
  for (const tag of tags) await page.evaluate(makeFirstMove, [tag, CATALOG[tag].game.moves]);
  // Anything that the page has begun to fetch by now counts too.
  await page.waitForLoadState('networkidle');
  return server.sent.splice(0);
}

async function throughLoader(session) {
  const weigh = async (name, html, tags, ceiling) => ({
    name,
    bytes: total(await filesFor(html, tags, session)),
    ceiling,
  });
  const farBelow = `<div style="height: 500vh"></div>${markupOf(TAGS)}`;
  const rows = [await weigh('the loader alone', farBelow, [])];
  for (const tag of TAGS)
    rows.push(
      await weigh(
        `${tag} by loader`,
        markupOf([tag]),
        [tag],
        CEILINGS.loader[tag] ?? CEILINGS.loader.small,
      ),
    );
  return [...rows, await weigh('all by loader', markupOf(TAGS), TAGS)];
}

const standalone = () =>
  [...ELEMENTS, 'game-widgets'].map((name) => ({
    name: `${name}.js`,
    bytes: gzipped(readFileSync(`dist/standalone/${name}.js`)),
    ceiling: CEILINGS.standalone[name] ?? CEILINGS.standalone.small,
  }));

/** What a game's snippet loads: its script with every language. */
const multilingual = () =>
  TAGS.map((tag) => ({
    name: `multilingual/${tag}.min.js`,
    bytes: gzipped(readFileSync(`dist/standalone/multilingual/${tag}.min.js`)),
  }));

/** Each download as `{ name, bytes, ceiling }`. */
export async function measureDownloads() {
  if (!existsSync('dist/auto/loader.js'))
    giveUp('There is no loader to measure: run npm run build.');
  const [server, browser] = await Promise.all([serveDist(), launchChrome()]);
  try {
    const page = await browser.newPage();
    // Otherwise the loader goes on to fetch far-off games once the page is idle, so that they print.
    await page.addInitScript(() =>
      Object.defineProperty(navigator.connection, 'saveData', { value: true }),
    );
    return [...(await throughLoader({ page, server })), ...standalone(), ...multilingual()];
  } finally {
    await browser.close();
    server.close();
  }
}
