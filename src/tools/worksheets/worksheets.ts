import { CATALOG, checkTag, type Tag } from '../../games/catalog.js';
import { readAttributes } from '../../kit/kernel/author-settings.js';
import { range } from '../../kit/kernel/data.js';
import { readDay } from '../../kit/kernel/days.js';
import { dealing, seedKey } from '../../kit/kernel/deal.js';
import type { Attributes, Exercise } from '../../kit/kernel/definition.js';
import { ownDealsOf, settled } from '../../kit/kernel/game.js';
import type { Localize } from '../../kit/kernel/localize.js';
import { Problem } from '../../kit/kernel/problem.js';
import { anyRandomState } from '../../kit/kernel/random.js';
import type { Work } from '../../kit/kernel/work.js';
import { messages } from './messages.js';
import { PAPERS, writePages, type Page, type Paper } from './pages.js';

export { PAPERS, type Paper };

export const MAX_COPIES = 200;
/** How often to deal again for an exercise that no sheet has yet. A tiny game soon has no more. */
const MAX_TRIES = 20;

/** A game, or a lesson's step. The text of one with no game goes on the page after it. */
export interface WorksheetStep {
  tag?: Tag | undefined;
  attributes?: Attributes | undefined;
  text?: string | undefined;
}

export interface WorksheetOrder {
  steps: readonly WorksheetStep[];
  title?: string | undefined;
  /** For the steps that have none of their own. Without one, the key says which was drawn. */
  seed?: string | undefined;
  copies: number;
  paper: Paper;
  /** How many deals go on a page, for a single game. */
  perPage?: number | undefined;
}

/** The most deals that fit a page, and the usual number; `undefined` if the game has no worksheet. */
export function dealsPerPage(tag: Tag, attributes: Attributes = {}) {
  const { game, worksheet } = CATALOG[tag];
  const { settings } = readAttributes(game, attributes);
  const fitting = worksheet?.dealsPerPage(settled(game, settings, 0));
  // One page never has the same puzzle of the author's twice.
  const own = ownDealsOf(game, settings)?.split('\n').length ?? Infinity;
  return fitting && { max: Math.min(fitting.max, own), usual: Math.min(fitting.usual, own) };
}

/** One step's page for each copy. */
function* pagesOf(
  tag: Tag,
  attributes: Attributes,
  seed: string,
  { copies, perPage }: Pick<WorksheetOrder, 'copies' | 'perPage'>,
  localize: Localize,
): Work<Pick<Page, 'instructions' | 'exercises'>[]> {
  const { game, worksheet } = CATALOG[tag];
  const { settings, common } = readAttributes(game, attributes);
  const { max, usual } = dealsPerPage(tag, attributes)!;
  const count = perPage ?? usual;
  if (!Number.isInteger(count) || count < 1 || count > max)
    throw new Problem([messages.badPerPage, { max }]);

  const key = seedKey(settings.seed ?? seed, readDay(common.date ?? ''))!;
  const seen = new Set<string>();
  let mayFindNew = !ownDealsOf(game, settings);
  let deal = 0;
  function* nextDeal(): Work<Exercise[]> {
    for (let tries = 1; ; tries++) {
      const match = yield* dealing(game, settings, key, deal++);
      const exercises = worksheet!.exercises(match, localize);
      const drawn = exercises.map(({ task }) => task.source).join();
      yield;
      mayFindNew &&= tries < MAX_TRIES;
      if (seen.has(drawn) && mayFindNew) continue;
      seen.add(drawn);
      return exercises;
    }
  }

  const instructions = localize.text(...worksheet!.instructions(settled(game, settings, 0)));
  const pages = [];
  while (pages.length < copies) {
    const exercises = [];
    for (let i = 0; i < count; i++) exercises.push(...(yield* nextDeal()));
    pages.push({ instructions, exercises });
  }
  return pages;
}

/** A page of HTML to print: each copy's sheet, then the key. Throws a `Problem` for a bad order. */
export function* worksheets(order: WorksheetOrder, localize: Localize): Work<string> {
  const { steps, copies, paper } = order;
  if (!Number.isInteger(copies) || copies < 1 || copies > MAX_COPIES)
    throw new Problem([messages.badCopies, { max: MAX_COPIES }]);
  if (!Object.hasOwn(PAPERS, paper)) throw new Problem([messages.badPaper]);
  const isLesson = steps.length > 1;
  const seed = order.seed?.trim() || anyRandomState().toString(36);

  const sheets: Page[][] = range(copies).map(() => []);
  let texts: string[] = [];
  let isSeedUsed = false;
  for (const [place, { tag, attributes = {}, text }] of steps.entries()) {
    if (tag) checkTag(tag);
    // The instructions for a game that cannot be printed would only puzzle a pupil.
    if (tag && !CATALOG[tag].worksheet) continue;
    if (text) texts.push(text);
    if (!tag) continue;
    const perPage = isLesson ? undefined : order.perPage;
    const own = isLesson ? `${seed} ${place + 1}` : seed;
    const pages = yield* pagesOf(tag, attributes, own, { copies, perPage }, localize);
    const game = localize.text(CATALOG[tag].title);
    pages.forEach((page, copy) => sheets[copy]!.push({ ...page, game, texts }));
    isSeedUsed ||= readAttributes(CATALOG[tag].game, attributes).settings.seed === null;
    texts = [];
  }
  if (!sheets[0]!.length) throw new Problem([messages.nothingToPrint]);
  for (const pages of sheets) pages.at(-1)!.closing = texts;

  const title = order.title?.trim() || sheets[0]![0]!.game;
  return writePages({ title, paper, sheets, seed: isSeedUsed ? seed : undefined }, localize);
}
