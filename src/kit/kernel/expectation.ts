// Whether a record is of the game that was set. A server asks this before it believes a result.
import type { AuthorSettings } from './author-settings.js';
import { encode } from './codec.js';
import { readDay, writeDay } from './days.js';
import { dealing, isDaily, seedKey } from './deal.js';
import { settled, type GameTypes } from './game.js';
import type { Match } from './match.js';
import { currentDay, dayOfKey, firstDeal, isDated, periodOf } from './schedule.js';
import { write } from './settings.js';
import { finish } from './work.js';

export type ExpectedDeal = number | 'any';

function refuse(difference: string): never {
  throw new Error(`This is not the game that was set: ${difference}.`);
}

function checkSettings<T extends GameTypes>(match: Match<T>, author: AuthorSettings<T>): void {
  const { game } = author;
  const expected = settled(game, author.settings, match.saved.deal);
  for (const [name, setting] of Object.entries(game.settings)) {
    const [found, wanted] = [match.settings[name], expected[name]].map((value) =>
      value === null ? `no ${name}` : `${name}="${write(setting, value)}"`,
    );
    // Seeds that look alike deal alike, so the key is compared instead.
    if (!setting.aid && name !== 'seed' && found !== wanted)
      refuse(`it has ${found}, not ${wanted}`);
  }
}

export function checkDealNumber({ deal }: { deal: number }, expected: ExpectedDeal): void {
  if (expected !== 'any' && !Number.isInteger(expected))
    throw new TypeError(`deal must be a whole number or 'any', not ${JSON.stringify(expected)}.`);
  if (expected !== 'any' && deal !== expected) refuse(`it is deal ${deal}, not deal ${expected}`);
}

/** Returns the number of the deal that everybody gets first. */
function checkSeed<T extends GameTypes>({ saved }: Match<T>, author: AuthorSettings<T>): number {
  const { seed } = author.settings;
  if (!isDated(author)) {
    // An author's own puzzle does not change with the date.
    if (seed !== null && !isDaily(seed) && saved.key !== seedKey(seed))
      refuse(`it was not dealt from seed="${seed}"`);
    return 0;
  }
  // A player's date may be ahead of the server's, so a named one is never too early.
  const named = readDay(author.common.date ?? '');
  const day = named === undefined ? currentDay(author)! : periodOf(author, named);
  const { key, deal } = firstDeal(author, day);
  if (saved.key === key) return deal;
  const found = dayOfKey(author, saved.key);
  const other = found === undefined ? '' : `, but of ${writeDay(found)}`;
  return refuse(`it is not the game of ${writeDay(day)}${other}`);
}

function checkStart<T extends GameTypes>({ game, settings, saved }: Match<T>): void {
  if (saved.skipped) refuse(`it has lost its first ${saved.skipped} moves, and cannot be checked`);
  // What a player knows decides such a deal, and only the record has it.
  if (game.learning?.isOn(settings)) return;
  const { position } = finish(dealing(game, settings, saved.key, saved.deal));
  // A deal that is begun again starts with the penalties that it has earned.
  const { penalties } = saved.checkpoint;
  const [found, dealt] = [saved.checkpoint, penalties ? { ...position, penalties } : position].map(
    (start) => encode(game.pack(start, settings)),
  );
  if (found !== dealt) refuse('it does not begin from the position that is dealt');
}

/** Throws, naming the difference, unless the match is what these settings deal. */
export function checkMatch<T extends GameTypes>(
  match: Match<T>,
  author: AuthorSettings<T>,
  deal?: ExpectedDeal,
): void {
  // Where the rounds follow the player, a seed promises nothing.
  const first = match.game.learning?.isOn(match.settings) ? 0 : checkSeed(match, author);
  checkDealNumber(match.saved, deal ?? first);
  checkSettings(match, author);
  checkStart(match);
}
