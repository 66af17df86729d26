// What the general solver deduces between two guesses. It works on each cell's set of digits.
import { isSingle, lowest } from '../bits.js';
import type { Shape } from '../grid.js';
import { setsWithSum } from './combinations.js';
import type { Rule, Rulebook, SumRule } from './rulebook.js';

const highest = (bits: number) => 31 - Math.clz32(bits);

export class Propagator {
  /** For each cell, the digits that it may still hold. */
  readonly open: Int32Array;
  /** For each cell, how often its rules have failed. Guessing there finds a failure soonest. */
  readonly blame: Float64Array;
  /** How many cells and sets it has looked at: a measure of time that is the same everywhere. */
  effort = 0;
  private readonly shape: Shape;
  private readonly allDigits: number;
  private readonly rules: Rule[];
  private readonly rulesOf: number[][];
  /** Cells whose one digit has yet to leave their peers, and rules that are due another look. */
  private readonly settled: number[] = [];
  private readonly due: number[];
  private readonly isDue: Uint8Array;

  constructor(shape: Shape, { rules, rulesOf }: Rulebook) {
    this.shape = shape;
    this.rules = rules;
    this.rulesOf = rulesOf;
    this.allDigits = (2 << shape.size) - 2;
    this.open = new Int32Array(shape.peers.length).fill(this.allDigits);
    this.blame = new Float64Array(shape.peers.length).fill(1);
    this.due = this.rules.map((_, rule) => rule);
    this.isDue = new Uint8Array(this.rules.length).fill(1);
  }

  /** Keeps a cell to these digits. False if that would leave it none. */
  keep(cell: number, digits: number): boolean {
    const left = this.open[cell]! & digits;
    if (left === this.open[cell]) return true;
    if (!left) return false;
    this.open[cell] = left;
    if (!(left & (left - 1))) this.settled.push(cell);
    for (const rule of this.rulesOf[cell]!) {
      if (!this.isDue[rule]) this.due.push(rule);
      this.isDue[rule] = 1;
    }
    return true;
  }

  /** Draws every conclusion from the changes so far. False if they break a rule. */
  propagate(): boolean {
    const { due, isDue, settled } = this;
    this.effort += this.open.length;
    let holds = this.clearPeers();
    for (let next = 0; next < due.length; next++) {
      isDue[due[next]!] = 0;
      if (!holds) continue;
      const rule = this.rules[due[next]!]!;
      this.effort += rule.cells.length;
      holds = this.enforce(rule) && this.clearPeers();
      if (!holds) for (const cell of rule.cells) this.blame[cell]! += 1 / rule.cells.length;
    }
    due.length = settled.length = 0;
    return holds;
  }

  private clearPeers(): boolean {
    const { open, settled } = this;
    while (settled.length) {
      const cell = settled.pop()!;
      const digit = open[cell]!;
      for (const peer of this.shape.peers[cell]!) {
        if (open[peer]! & digit && !this.keep(peer, ~digit)) return false;
      }
    }
    return true;
  }

  private enforce(rule: Rule): boolean {
    if (rule.kind === 'unit') return this.require(rule.cells, this.allDigits);
    if (rule.kind === 'same-digits') return this.match(rule.sides);
    return rule.kind === 'any-sum' ? this.boundSum(rule) : this.combine(rule);
  }

  /** These digits must all be among the cells, so one that has a single place goes there. */
  private require(cells: number[], digits: number): boolean {
    const { open } = this;
    let once = 0;
    let twice = 0;
    for (const cell of cells) {
      twice |= once & open[cell]!;
      once |= open[cell]!;
    }
    if (digits & ~once) return false;
    for (const cell of cells) {
      const own = open[cell]! & digits & ~twice;
      if (own & (own - 1)) return false;
      if (own) this.keep(cell, own);
    }
    return true;
  }

  /** Each side holds only digits that the other may, and must hold those that the other does. */
  private match(sides: number[][]): boolean {
    return sides.every((side, i) => {
      let possible = 0;
      let certain = 0;
      for (const cell of side) {
        possible |= this.open[cell]!;
        if (isSingle(this.open[cell]!)) certain |= this.open[cell]!;
      }
      const other = sides[1 - i]!;
      return other.every((cell) => this.keep(cell, possible)) && this.require(other, certain);
    });
  }

  /** Keeps cells that all differ to the sets of digits that make their sum. */
  private combine({ cells, sum }: SumRule): boolean {
    const { open } = this;
    let blanks = 0;
    let available = 0;
    for (const cell of cells) {
      const digits = open[cell]!;
      if (digits & (digits - 1)) {
        blanks++;
        available |= digits;
      } else sum -= lowest(digits);
    }
    if (!blanks) return !sum;
    let inAny = 0;
    let inAll = available;
    for (const set of setsWithSum(this.shape.size, blanks, sum)) {
      this.effort++;
      if (set & ~available) continue;
      this.effort += cells.length;
      let fits = true;
      for (const cell of cells) {
        if (open[cell]! & (open[cell]! - 1) && !(open[cell]! & set)) fits = false;
      }
      if (!fits) continue;
      inAny |= set;
      inAll &= set;
    }
    if (!inAny) return false;
    for (const cell of cells) if (open[cell]! & (open[cell]! - 1)) this.keep(cell, inAny);
    return !inAll || this.require(cells, inAll);
  }

  /** Keeps each cell between the least and the most that the others leave for it. */
  private boundSum({ cells, sum }: SumRule): boolean {
    const { open } = this;
    let spare = sum;
    let excess = -sum;
    for (const cell of cells) {
      spare -= lowest(open[cell]!);
      excess += highest(open[cell]!);
    }
    if (spare < 0 || excess < 0) return false;
    for (const cell of cells) {
      const most = Math.min(lowest(open[cell]!) + spare, this.shape.size);
      const least = Math.max(highest(open[cell]!) - excess, 1);
      if (!this.keep(cell, (2 << most) - (1 << least))) return false;
    }
    return true;
  }
}
