import type { GameTypes } from '../../core/game.js';
import { Match, openMatch } from '../../core/match.js';
import { attempt, Problem } from '../../core/problem.js';
import { common } from '../../core/messages.js';
import { openRecord } from '../../core/record.js';
import { writeSettings } from '../../core/settings.js';
import type { Work } from '../../core/work.js';
import { format } from '../../core/text.js';
import { CATALOG, isTag, type Tag, type TypesByTag } from '../../games/catalog.js';
import { solving } from '../../games/avoid-primes/chances.js';
import { fieldsOf } from '../../hosts/embed.js';
import type { HandIn } from '../../hosts/hand-in.js';
import { count } from '../view.js';
import type { Cell } from './csv.js';

/** A game as its moves show it to have gone. */
export interface Played {
  tag: Tag;
  match: Match<GameTypes>;
  settings: string;
  seconds: number;
  outcome: string;
  /** From 0 to 100, or `null` where there is nothing to grade. */
  percent: number | null;
}

export interface Marked extends HandIn {
  /** The game, or why its record cannot be read. */
  played: Played | Problem;
  /** Every hand-in with this very record, this one included. */
  copies: Marked[];
}

const OUTCOMES: { [Of in Tag]: (result: TypesByTag[Of]['result']) => string } = {
  'avoid-primes': ({ winner, arithmetic }) =>
    `${winner === 'green' ? 'Green' : 'Red'} won` +
    (arithmetic ? `, ${arithmetic.right} of ${count(arithmetic.asked, 'answer')} right` : ''),
  'color-race': ({ ranking }) => `Finished: ${ranking.join(', ')}`,
  'snake-game': ({ success, eaten }) => `${success ? 'Won' : 'Crashed'}, ${count(eaten, 'apple')}`,
  'sudoku-board': ({ success, hintsTaken }) =>
    success ? `Solved, ${count(hintsTaken, 'hint')}` : 'Used Solve',
  'sum-levels': ({ right, rounds }) => `${right} of ${count(rounds, 'round')} right first time`,
};

/** The settings in the builder's words. A default is left out, unless it is one of a list. */
function describeSettings(tag: Tag, { game, settings, saved }: Match<GameTypes>): string {
  const changed = new Map(writeSettings(game.settings, settings));
  const written = fieldsOf(tag).flatMap(({ name, label, kind, options, fallback }) => {
    // A teacher's own puzzle has a difficulty of its own, whatever the setting says.
    const isListed = kind === 'choice' && !game.settings[name]?.aid && !settings.puzzle;
    const text = changed.get(name) ?? (isListed && fallback);
    if (!text) return [];
    return kind === 'flag' ? label : `${label}: ${options?.[text] ?? text}`;
  });
  // With a seed, only pupils on the same deal played the same game.
  if (settings.seed && saved.deal) written.push(`Deal ${saved.deal + 1}`);
  return written.join(' · ') || 'Standard';
}

function open(record: string): Match<GameTypes> {
  const [tag] = openRecord(record);
  if (!isTag(tag)) throw new Problem([common.recordForeign]);
  return openMatch(CATALOG[tag].game, record);
}

function describe(match: Match<GameTypes>): Played {
  const tag = match.game.tag as Tag;
  const { result } = match;
  const score = result?.score ?? null;
  return {
    tag,
    match,
    settings: describeSettings(tag, match),
    seconds: Math.round(match.saved.timePlayed / 1000),
    outcome: result ? OUTCOMES[tag](result as never) : 'Not finished',
    percent: score === null ? null : Math.round(score * 100),
  };
}

/** Plays every record again. No result is taken on trust, for a record holds none. */
export function* marking(handIns: HandIn[]): Work<Marked[]> {
  const byRecord = new Map<string, Marked[]>();
  const marked: Marked[] = [];
  for (const { name, record } of handIns) {
    const match = attempt(() => open(record));
    if (match instanceof Match && match.game.tag === 'avoid-primes') yield* solving;
    const played = match instanceof Problem ? match : describe(match);
    // Records that were cut short can be alike without anybody having copied.
    const copies = (match instanceof Match && byRecord.get(record)) || [];
    const entry = { name, record, played, copies };
    byRecord.set(record, copies);
    copies.push(entry);
    marked.push(entry);
    yield;
  }
  return marked;
}

export const nameOf = ({ name }: HandIn): string => name || 'No name';

const MAX_NAMES_LISTED = 5;

/** Who else handed in the same record; empty if nobody did. */
export function othersWith(entry: Marked): string {
  const { copies } = entry;
  const listed = copies
    .slice(0, MAX_NAMES_LISTED + 1)
    .filter((copy) => copy !== entry)
    .slice(0, MAX_NAMES_LISTED);
  const more = copies.length - 1 - listed.length;
  return listed.map(nameOf).join(', ') + (more ? ` and ${more} more` : '');
}

export const tableOf = (marked: Marked[]): Cell[][] => [
  ['Name', 'Game', 'Settings', 'Seconds', 'Result', 'Score (%)', 'Same record as', 'Record'],
  ...marked.map((entry) => {
    const { name, played, record } = entry;
    if (played instanceof Problem) return [name, '', '', null, played.message, null, '', record];
    const { tag, settings, seconds, outcome, percent } = played;
    return [
      name,
      format([CATALOG[tag].title]),
      settings,
      seconds,
      outcome,
      percent,
      othersWith(entry),
      record,
    ];
  }),
];
