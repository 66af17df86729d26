// What a reader downloads, in gzipped bytes. Through the loader, it is what a browser really fetches.
import { existsSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { giveUp, launchChrome } from '../lib/browser.js';
import { LOADER, serveDist } from '../lib/serve.js';
import { TAGS } from '../lib/tags.js';

export const LIMITS = JSON.parse(readFileSync('size-limits.json', 'utf8'));

export const gzipped = (code) => gzipSync(code, { level: 9 }).length;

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
  const { alone, firstGame, secondGame, allGames } = LIMITS.loader;
  const farBelow = `<div style="height: 500vh"></div>${markupOf(TAGS)}`;
  const rows = [['the loader alone', total(await filesFor(farBelow, [], session)), alone]];

  const files = {};
  for (const tag of TAGS) {
    files[tag] = await filesFor(markupOf([tag]), [tag], session);
    rows.push([`${tag} by loader`, total(files[tag]), firstGame[tag] ?? firstGame.small]);
  }
  rows.push(['all by loader', total(await filesFor(markupOf(TAGS), TAGS, session)), allGames]);

  for (const tag of TAGS.filter((tag) => !firstGame[tag])) {
    const after = (first) =>
      total(files[tag].filter(({ path }) => !files[first].some((had) => had.path === path)));
    rows.push([`${tag} as a second game`, Math.max(...TAGS.map(after)), secondGame]);
  }
  return rows;
}

const standalone = () =>
  [...TAGS, 'game-widgets'].map((name) => [
    `${name}.js`,
    gzipped(readFileSync(`dist/standalone/${name}.js`)),
    LIMITS.standalone[name] ?? LIMITS.standalone.small,
  ]);

/** Each download as `[name, bytes, limit]`. */
export async function measureDownloads() {
  if (!existsSync('dist/auto/loader.js'))
    giveUp('There is no loader to measure: run npm run build.');
  const [server, browser] = await Promise.all([serveDist(), launchChrome()]);
  try {
    const page = await browser.newPage();
    return [...(await throughLoader({ page, server })), ...standalone()];
  } finally {
    await browser.close();
    server.close();
  }
}
