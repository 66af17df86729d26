// Runs in a page of the built site. It makes what the builder's cards make, by the same functions,
// and plays it.
import { strFromU8, unzipSync } from 'fflate';
import { CATALOG, GALLERY_ORDER } from '../../src/games/catalog.js';
import { readAttributes } from '../../src/kit/kernel/author-settings.js';
import { Localize } from '../../src/kit/kernel/localize.js';
import { finish } from '../../src/kit/kernel/work.js';
import { loadScript, siteAddress } from '../../src/site/assets.js';
import { embedFor, orderOf, titleOf } from '../../src/site/builder/delivery/order.js';
import { jobOf } from '../../src/site/builder/delivery/paper-card.js';
import { PLACES } from '../../src/site/builder/delivery/places.js';
import { BLOGS } from '../../src/site/builder/delivery/products.js';
import { draftOfLesson } from '../../src/site/builder/draft.js';
import { findingFault } from '../../src/site/builder/faults.js';
import { stepOf } from '../../src/site/builder/recent-drafts.js';
import { lessonOfReady, readyLessons, withPreset } from '../../src/site/presets.js';
import { playToEnd } from '../../src/testing/play-to-end.js';
import { pack } from '../../src/tools/pack.js';
import { snippet } from '../../src/tools/snippets.js';
import { dealsPerPage, worksheets } from '../../src/tools/worksheets/worksheets.js';

const english = new Localize();
const GAME = [...GALLERY_ORDER, 'game-lesson'].join();
const SEED = 'everything';
const faultOf = (draft) => finish(findingFault(draft))?.error.message;
const lessonDraft = (lesson) => draftOfLesson({ id: SEED, seed: SEED, ...lesson });

const games = GALLERY_ORDER.flatMap((tag) => {
  const { presets, editions } = CATALOG[tag];
  return [
    ...presets.map((preset) => [english.text(...preset.name), withPreset(tag, preset)]),
    ...editions.map(({ name, attributes }) => [english.text(name), attributes]),
  ].map(([name, attributes]) => ({
    name: `${tag}: ${name}`,
    draft: { tag, attributes: { seed: SEED, ...attributes }, answers: {} },
  }));
});

/** Every game as a step, in as few lessons as will hold them. */
function lessonsOfGames() {
  const lessons = [];
  for (const { name, draft } of games) {
    const last = lessons.at(-1);
    const step = stepOf(draft);
    const longer = last && { ...last.draft, steps: [...last.draft.steps, step] };
    if (longer && !faultOf(longer))
      lessons.splice(-1, 1, { name: `${last.name}, ${name}`, draft: longer });
    else lessons.push({ name: `a lesson of ${name}`, draft: lessonDraft({ steps: [step] }) });
  }
  return lessons;
}

const ready = readyLessons().map(({ tag, ready }) => ({
  name: `ready-made: ${english.text(ready.title)}`,
  draft: lessonDraft(lessonOfReady(tag, ready, english)),
}));
const subjects = [...games, ...lessonsOfGames(), ...ready];

const offers = [
  ...Object.entries(PLACES).flatMap(([where, { products }]) =>
    products.map((product) => ({ where, product })),
  ),
  ...Object.values(BLOGS).map(({ product }) => ({ where: 'blog', product })),
];

const nextFrame = () => new Promise(requestAnimationFrame);
const addressOf = (content, type) => URL.createObjectURL(new Blob([content], { type }));
const attributesOf = (element) =>
  Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));

/** A game that has lost an option on its way would play to its end all the same. */
function checkOptions(root, draft) {
  const asked = draft.steps?.filter(({ game }) => game) ?? [{ ...draft, game: draft.tag }];
  const elements = root.querySelectorAll(GALLERY_ORDER.join());
  for (const [place, { game, attributes }] of asked.entries()) {
    const [wanted, got] = [attributes, attributesOf(elements[place])].map((given) => {
      const { settings, common } = readAttributes(CATALOG[game].game, given);
      return { ...common, ...settings };
    });
    const lost = Object.keys(attributes).filter((name) => `${wanted[name]}` !== `${got[name]}`);
    if (lost.length) throw new Error(`<${game}> has lost ${lost}.`);
  }
}

async function openFrame(src) {
  const frame = Object.assign(document.createElement('iframe'), { src, width: 700, height: 700 });
  await new Promise((resolve) => (document.body.appendChild(frame).onload = resolve));
  frame.scrollIntoView();
  return frame;
}

async function play(root, draft) {
  while (!root.querySelector(GAME)?.matches(':defined')) await nextFrame();
  const { score } = await playToEnd(root.querySelector(GAME));
  if (score !== null && score < 0.9) throw new Error(`The best play scored only ${score}.`);
  checkOptions(root, draft);
}

async function playPage(src, draft) {
  const frame = await openFrame(src);
  await play(frame.contentDocument, draft).finally(() => frame.remove());
}

/** By the address of its script. One page serves every snippet that has the same, which saves time. */
const blogs = new Map();

async function playPost(post, draft) {
  const script = post.querySelector('script');
  if (!blogs.has(script.src)) {
    const page = `<!doctype html><meta charset="utf-8">${script.outerHTML}`;
    blogs.set(script.src, await openFrame(addressOf(page, 'text/html')));
  }
  const frame = blogs.get(script.src);
  const { body } = frame.contentDocument;
  frame.scrollIntoView();
  body.innerHTML = post.body.innerHTML;
  await play(body, draft).finally(() => body.replaceChildren());
}

async function playPackage(bytes, draft) {
  const files = unzipSync(bytes);
  const page = strFromU8(files['index.html']).replace(/(?<=<script src=")[^"]+/g, (name) =>
    addressOf(files[name], 'text/javascript'),
  );
  const kept = {};
  const agree = () => 'true';
  window.API = {
    LMSInitialize: agree,
    LMSCommit: agree,
    LMSFinish: agree,
    LMSGetLastError: () => '0',
    LMSGetValue: (name) => kept[name] ?? '',
    LMSSetValue: (name, value) => agree((kept[name] = value)),
  };
  await playPage(addressOf(page, 'text/html'), draft);
  const status = kept['cmi.core.lesson_status'];
  if (!/^(completed|passed)$/.test(status)) throw new Error(`The LMS was told "${status}".`);
}

function print(draft) {
  const job = jobOf(draft, english);
  if (!job.steps.some(({ tag, attributes }) => tag && dealsPerPage(tag, attributes))) return;
  const page = finish(worksheets({ ...job, perPage: 1 }, english));
  if (!/class="exercises".*<svg/.test(page) || /NaN|undefined/.test(page))
    throw new Error('The worksheet is broken.');
}

/** Stands in for WordPress and Hugo, which have tests of their own. */
function expandShortcode(text) {
  const parameters = [...text.matchAll(/([\w-]+)="([^"]*)"/g)];
  const { game, lesson, ...attributes } = Object.fromEntries(
    parameters.map(([, name, value]) => [name, decodeURIComponent(value)]),
  );
  const embed = lesson ? { tag: 'game-lesson', lesson: JSON.parse(lesson) } : { tag: game };
  return snippet({ ...embed, attributes }, siteAddress());
}

/** The HTML that a post ends up with. */
function published(product, text) {
  if (/^(\[|\{\{< )game-widget /.test(text)) return expandShortcode(text);
  if (product === BLOGS.mdx.product) return text.replace(/ style=\{\{.*?\}\}/g, '');
  const once = product.preparation?.(siteAddress());
  return once ? `<script type="module" src=${/"[^"]+"/.exec(once)}></script>${text}` : text;
}

/** Pages that differ only in these play alike, so one of them is enough. */
const IS_COSMETIC = /^(style|class|title|ending|(data-)?share)$/;
const essence = (pairs) => JSON.stringify([...pairs].filter(([name]) => !IS_COSMETIC.test(name)));

/** A name for what a product gives, and its test. */
function trialOf(product, draft) {
  if (product.kind === 'paper') return ['paper', () => print(draft)];
  if (!product.write) {
    const made = () => pack(orderOf(draft, product.kind, english), loadScript);
    return product.kind === 'file'
      ? ['file', async () => playPage(addressOf(await made(), 'text/html'), draft)]
      : ['scorm', async () => playPackage(await made(), draft)];
  }
  const embed = embedFor(product, draft, english);
  const text = published(product, product.write(embed, siteAddress(), titleOf(draft, english)));
  const post = new DOMParser().parseFromString(text, 'text/html');
  const link = product.kind === 'link' ? text : post.querySelector('iframe')?.src;
  if (link) return [essence(new URL(link).searchParams), () => playPage(link, draft)];
  const elements = [...post.querySelectorAll(`script, ${GAME}, [data-game]`)];
  return [
    elements.map((element) => essence(Object.entries(attributesOf(element)))).join(),
    () => playPost(post, draft),
  ];
}

export const names = subjects.map(({ name }) => name);

/** Returns what went wrong, and how many different products were tried. */
export const tryEverywhere = async (index) => {
  const { draft } = subjects[index];
  const fault = faultOf(draft);
  if (fault) return { failures: [fault] };
  const tried = new Set();
  const failures = [];
  for (const { where, product } of offers) {
    try {
      const [identity, trial] = trialOf(product, {
        ...draft,
        answers: { ...draft.answers, where, days: '1' },
      });
      if (tried.has(identity)) continue;
      tried.add(identity);
      localStorage.clear();
      sessionStorage.clear();
      await trial();
    } catch (error) {
      failures.push(`${where}, ${product.kind}: ${error.message}`);
    }
  }
  return { failures, count: tried.size };
};
