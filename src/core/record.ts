import { counted, encode, ensure, Reader } from './codec.js';
import { settled, type Game, type GameTypes } from './game.js';
import { attempt, Problem } from './problem.js';
import { common } from './messages.js';
import { hash, MAX_RANDOM_STATE } from './random.js';
import { readSettings, writeSettings, type AnySettings } from './settings.js';

// The format is described in docs/records.md. Every later version must still read it.
const VERSION = 1;
export const MAX_RECORD_LENGTH = 4096;

/** What a record holds. */
export interface Saved<T extends GameTypes> {
  settings: T['settings'];
  /** The seed as a number; it and `deal` give the deal's first random state. */
  key: number;
  deal: number;
  timePlayed: number;
  /** How many moves came before the checkpoint. */
  skipped: number;
  checkpoint: T['position'];
  /** The moves since, as places in `Game.moves`. */
  moves: number[];
}

const checksum = (body: string): string => hash(body).toString(36);
export const packText = (text: string): number[] =>
  counted(text.split('').map((c) => c.charCodeAt(0)));
export const readText = (reader: Reader): string =>
  String.fromCharCode(...reader.list(MAX_RECORD_LENGTH, 0xffff));

export function writeRecord<T extends GameTypes>(game: Game<T>, saved: Saved<T>): string {
  const { settings } = saved;
  const written = writeSettings(game.settings, settings).map(([name, text]) => [
    ...packText(name),
    ...(game.settings[name]!.pack?.(settings[name]) ?? packText(text)),
  ]);
  const counters = [saved.key, saved.deal, saved.timePlayed, saved.skipped];
  const body = [
    VERSION,
    game.tag.replaceAll('-', '_'),
    encode([written.length, ...written.flat()]),
    encode([...counters, ...game.pack(saved.checkpoint, settings)]),
    encode(counted(saved.moves)),
  ].join('.');
  return `${body}.${checksum(body)}`;
}

/** The tag of the game that a record is from, and its other fields, if it is whole. */
export function openRecord(record: unknown): [tag: string, fields: Reader[]] {
  ensure(typeof record === 'string');
  const text = record.trim();
  // A newer format may differ in every other way, so its number is read first.
  if (Number(/^(\d+)\.[a-z]/.exec(text)?.[1]) > VERSION) throw new Problem([common.recordNewer]);
  ensure(text.length <= MAX_RECORD_LENGTH);
  const fields = text.split('.');
  ensure(fields.pop() === checksum(fields.join('.')) && fields.length === 5);
  const [version, tag, ...rest] = fields;
  ensure(version === `${VERSION}`);
  return [tag!.replaceAll('_', '-'), rest.map((field) => new Reader(field))];
}

export function readRecord<T extends GameTypes>(game: Game<T>, record: unknown): Saved<T> {
  const [tag, fields] = openRecord(record);
  if (tag !== game.tag) throw new Problem([common.recordForeign]);
  const [written, checkpoint, moves] = fields as [Reader, Reader, Reader];

  const attributes: AnySettings = {};
  for (let left = written.next(); left > 0; left--) {
    const name = readText(written);
    ensure(Object.hasOwn(game.settings, name));
    attributes[name] = game.settings[name]!.unpack?.(written) ?? readText(written);
  }
  const key = checkpoint.next(MAX_RANDOM_STATE);
  const [deal, timePlayed, skipped] = checkpoint.many(3, 1e12) as [number, number, number];
  // Settings from a record pass the same checks as an author's.
  const settings = attempt(() => settled(game, readSettings(game.settings, attributes), deal));
  ensure(!(settings instanceof Problem));

  const saved = {
    settings,
    key,
    deal,
    timePlayed,
    skipped,
    checkpoint: game.unpack(checkpoint, settings),
    moves: moves.list(MAX_RECORD_LENGTH, game.moves.length - 1),
  };
  ensure(fields.every((field) => field.done));
  return saved;
}
