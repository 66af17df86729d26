import { counted, encode, ensure, Reader } from './codec.js';
import { range } from './data.js';
import { settled, type Game, type GameTypes, type Payload } from './game.js';
import type { Lazy } from './lazy.js';
import { common } from './messages.js';
import { attempt, Problem } from './problem.js';
import { hash, MAX_RANDOM_STATE } from './random.js';
import { readSettings, writeSettings, type AnySettings } from './settings.js';

// The format is described in docs/reference/formats.md. Every later version must still read it.
const PLAIN_VERSION = 1;
/** Only a record that holds a move with a payload has this format. */
const PAYLOAD_VERSION = 2;
export const MAX_RECORD_LENGTH = 4096;

/** A move's place in `Game.moves`, with its payload if it has one. */
export type SavedMove = number | [place: number, payload: string];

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
  /** The moves since. */
  moves: SavedMove[];
}

const checksum = (body: string): string => hash(body).toString(36);
export const packText = (text: string): number[] =>
  counted(text.split('').map((c) => c.charCodeAt(0)));
export const readText = (reader: Reader, maxLength = MAX_RECORD_LENGTH): string =>
  String.fromCharCode(...reader.list(maxLength, 0xffff));

export const payloadOf = <T extends GameTypes>(game: Game<T>, place: number): Payload | undefined =>
  game.payloads?.[game.moves[place]!.type as T['move']['type']];

const packMoves = (moves: readonly SavedMove[]): number[] =>
  moves.flatMap((move) => (typeof move === 'number' ? move : [move[0], ...packText(move[1])]));

function readMove<T extends GameTypes>(game: Game<T>, reader: Reader): SavedMove {
  const place = reader.next(game.moves.length - 1);
  const payload = payloadOf(game, place);
  return payload ? [place, readText(reader, payload.maxLength)] : place;
}

export function writeRecord<T extends GameTypes>(game: Game<T>, saved: Saved<T>): string {
  const { settings } = saved;
  const written = writeSettings(game.settings, settings).map(([name, text]) => [
    ...packText(name),
    ...(game.settings[name]!.pack?.(settings[name]) ?? packText(text)),
  ]);
  const counters = [saved.key, saved.deal, saved.timePlayed, saved.skipped];
  const body = [
    saved.moves.some(Array.isArray) ? PAYLOAD_VERSION : PLAIN_VERSION,
    game.tag.replaceAll('-', '_'),
    encode([written.length, ...written.flat()]),
    encode([...counters, ...game.pack(saved.checkpoint, settings)]),
    encode([saved.moves.length, ...packMoves(saved.moves)]),
  ].join('.');
  return `${body}.${checksum(body)}`;
}

/** The tag of the game that a record is from, and its other fields, if it is whole. */
export function openRecord(record: unknown): [tag: string, fields: Reader[]] {
  ensure(typeof record === 'string');
  const text = record.trim();
  // A newer format may differ in every other way, so its number is read first.
  if (Number(/^(\d+)\.[a-z]/.exec(text)?.[1]) > PAYLOAD_VERSION)
    throw new Problem([common.recordNewer]);
  ensure(text.length <= MAX_RECORD_LENGTH);
  const fields = text.split('.');
  ensure(fields.pop() === checksum(fields.join('.')) && fields.length === 5);
  const [version, tag, ...rest] = fields;
  ensure(version === `${PLAIN_VERSION}` || version === `${PAYLOAD_VERSION}`);
  return [tag!.replaceAll('_', '-'), rest.map((field) => new Reader(field))];
}

function fieldsOf(game: { tag: string }, record: unknown): [Reader, Reader, Reader] {
  const [tag, fields] = openRecord(record);
  if (tag !== game.tag) throw new Problem([common.recordForeign]);
  return fields as [Reader, Reader, Reader];
}

/** The code that must have arrived before this record is read. Throws if the record is not whole. */
export function needsOfRecord<T extends GameTypes>(game: Game<T>, record: unknown): Lazy[] {
  const [written] = fieldsOf(game, record);
  const attributes: AnySettings = {};
  for (let left = written.next(); left > 0; left--) {
    const name = readText(written);
    // A packed setting may itself need code, so only its presence can be told.
    const isPacked = !!game.settings[name]?.unpack;
    attributes[name] = isPacked || readText(written);
    if (isPacked) break;
  }
  return game.needs?.(attributes) ?? [];
}

export function readRecord<T extends GameTypes>(game: Game<T>, record: unknown): Saved<T> {
  const fields = fieldsOf(game, record);
  const [written, checkpoint, moves] = fields;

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
    moves: range(moves.next(MAX_RECORD_LENGTH)).map(() => readMove(game, moves)),
  };
  ensure(fields.every((field) => field.done));
  return saved;
}
