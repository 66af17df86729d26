// Changes to a program that is being built. None is checked here: `faultOfDraft` does that.
import { depths, END, isRepeat, MAX_TIMES, MIN_TIMES, type Program } from '../../program/tiles.js';

export interface Draft {
  program: Program;
  /** How many pieces come before the place where the next tile goes. The last of them is selected. */
  caret: number;
}

const spliced = (program: Program, at: number, count: number, pieces = ''): Program =>
  program.slice(0, at) + pieces + program.slice(at + count);

/** The place of the end of the repeat that opens here. */
function endOfRepeat(program: Program, at: number): number {
  const open = depths(program);
  return open.findIndex((depth, place) => place > at && depth < open[at]!);
}

/** The place of the innermost repeat that the piece here opens, ends or lies in, or −1. */
const repeatAt = (program: Program, at: number): number =>
  [...program].findLastIndex(
    (piece, place) => place <= at && isRepeat(piece) && endOfRepeat(program, place) >= at,
  );

/** What a hand picks up here: a whole repeat, or else one piece. */
export const blockAt = (program: Program, at: number): Program =>
  program.slice(at, 1 + (isRepeat(program[at]) ? endOfRepeat(program, at) : at));

/** A new repeat comes with its end, and the caret between the two. */
export const laid = ({ program, caret }: Draft, piece: string, at = caret): Draft => ({
  program: spliced(program, at, 0, isRepeat(piece) ? piece + END : piece),
  caret: at + 1,
});

/** Without the selected piece. A repeat goes with its end, and leaves the tiles that were in it. */
export function removed({ program, caret }: Draft): Draft {
  const at = caret - 1;
  if (at < 0) return { program, caret };
  if (!isRepeat(program[at]) && program[at] !== END)
    return { program: spliced(program, at, 1), caret: at };
  const start = repeatAt(program, at);
  const unwrapped = spliced(spliced(program, endOfRepeat(program, start), 1), start, 1);
  return { program: unwrapped, caret: at === start ? at : at - 1 };
}

/** Without the block that was dragged out of the tray. */
export function thrownAway({ program }: Draft, at: number): Draft {
  if (program[at] === END) return removed({ program, caret: at + 1 });
  return { program: spliced(program, at, blockAt(program, at).length), caret: at };
}

/** With a block put where a caret at `to` would be. Moving an end stretches its repeat. */
export function moved({ program }: Draft, from: number, to: number): Draft {
  const block = blockAt(program, from);
  const at = to <= from ? to : Math.max(from, to - block.length);
  return { program: spliced(spliced(program, from, block.length), at, 0, block), caret: at + 1 };
}

/** With the selected block one place earlier (−1) or later (1). */
export function nudged(draft: Draft, way: number): Draft {
  const { program, caret } = draft;
  const from = caret - 1;
  const to = way < 0 ? from - 1 : from + blockAt(program, from).length + 1;
  return from < 0 || to < 0 || to > program.length ? draft : moved(draft, from, to);
}

/** With the repeat at the caret going round more or fewer times, if it can. */
export function retimed({ program, caret }: Draft, change: number): Draft | undefined {
  const at = repeatAt(program, caret - 1);
  const times = Number(program[at]) + change;
  const isAllowed = times >= MIN_TIMES && times <= MAX_TIMES;
  return isAllowed ? { program: spliced(program, at, 1, `${times}`), caret } : undefined;
}
