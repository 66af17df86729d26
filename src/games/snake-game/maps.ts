// An author's own boards, drawn as text: `E.o/.#./o.o`. Several have `|` between them.
import { badValue, plainText, type Phrase } from '../../kit/rules.js';
import { cellAt, DIRECTIONS, MAX_SIDE, type Board, type Cell } from './board.js';
import { messages } from './messages.js';
import type { Position } from './position.js';

export const MAX_MAPS = 24;
/** In the order of DIRECTIONS. */
export const HEADS = 'NESW';
export const ANY_HEAD = /[NESW]/;

/** The cells of a map that hold one of these marks, row by row. */
export function cellsWith(marks: string, board: Board): Cell[] {
  const cells = [...(board.map ?? '').replaceAll('/', '')];
  return cells.flatMap((mark, number) => (marks.includes(mark) ? [cellAt(number, board)] : []));
}

/** The position before the first step on a map that `readMaps` has tidied. */
export function startOn(map: string): Position {
  const rows = map.split('/');
  const board: Board = { cols: rows[0]!.length, rows: rows.length, walls: 'solid', map };
  const apples = cellsWith('o', board);
  return {
    board,
    goal: apples.length,
    moves: [DIRECTIONS[HEADS.indexOf(ANY_HEAD.exec(map)![0])]!],
    snake: cellsWith(HEADS, board),
    apples,
    eaten: 0,
    crashed: false,
    steered: false,
    random: 0,
  };
}

/** What is wrong with map number `map`, if anything is. */
function faultOf(rows: readonly string[], map: number): Phrase | undefined {
  for (const y of rows.keys()) {
    const row = rows[y]!;
    const found = /[^.#oNESW]/u.exec(row)?.[0];
    if (found) return [messages.allowedMapMarks, { map, row: y + 1, found }];
    if (row.length !== rows[0]!.length) return [messages.allowedMapRows, { map, row: y + 1 }];
  }
  const side = Math.max(rows.length, rows[0]!.length);
  if (side > MAX_SIDE) return [messages.allowedMapSize, { map, max: MAX_SIDE, count: side }];
  const drawing = rows.join('/');
  const heads = drawing.split(ANY_HEAD).length - 1;
  if (heads !== 1) return [messages.allowedMapHead, { map, count: heads }];
  return drawing.includes('o') ? undefined : [messages.allowedMapApple, { map }];
}

/** Spaces may stand between all the cells of a row. Any others might be meant as cells, and stay. */
function tidyRow(text: string): string {
  const row = text.trim().replace(/[nesw]/g, (head) => head.toUpperCase());
  return (/^\S(\s\S)+$/.test(row) ? row.replace(/\s/g, '') : row).replaceAll('O', 'o');
}

/** Maps as people type them, in their one tidy spelling. Throws a `Problem` that names the fault. */
export function readMaps(text: string): string {
  // Normalising undoes the ellipsis that a phone or a word processor makes of three dots.
  const drawings = plainText(text).normalize('NFKC').split('|');
  const maps = drawings
    .map((drawing) =>
      drawing
        .split(/[/\r\n]/)
        .map(tidyRow)
        .filter(Boolean),
    )
    .filter((rows) => rows.length);
  const refuse = (allowed: Phrase) => badValue('map', text, allowed);
  if (!maps.length) throw refuse([messages.allowedMapHead, { map: 1, count: 0 }]);
  if (maps.length > MAX_MAPS)
    throw refuse([messages.allowedMapCount, { max: MAX_MAPS, count: maps.length }]);
  const fault = maps.map((rows, index) => faultOf(rows, index + 1)).find(Boolean);
  if (fault) throw refuse(fault);
  return maps.map((rows) => rows.join('/')).join('|');
}
