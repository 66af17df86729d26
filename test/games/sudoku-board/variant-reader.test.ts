import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { attempt, Problem } from '../../../src/kit/kernel/problem.js';
import { checkPuzzle } from '../../../src/games/sudoku-board/check-puzzle.js';
import { parsePuzzles, readPuzzles } from '../../../src/games/sudoku-board/parser.js';
import { lineOf, listIn, puzzleOf } from '../../../src/games/sudoku-board/puzzle-text.js';
import { CLASSIC, CLASSIC_SOLVED, rowsOf, seeded, toGrid } from './puzzles.js';

const upTo = (count) => [...Array(count).keys()];
const blanks = (count) => Array(count).fill(0);
const SOLVED = toGrid(CLASSIC_SOLVED);

/** Three cages of three cells in each row. */
const KILLER = {
  givens: blanks(81),
  cages: upTo(27).map((i) => ({
    sum: SOLVED[3 * i] + SOLVED[3 * i + 1] + SOLVED[3 * i + 2],
    cells: [3 * i, 3 * i + 1, 3 * i + 2],
  })),
};
const SHORT_KILLER = KILLER.cages.map(({ sum }) => `${sum.toString(36).toUpperCase()}<<`).join('');
const SUMOCUE = KILLER.cages.map(({ sum }, i) => `${256 * sum + i}:`.repeat(3)).join('');
const JIGSAW = { givens: toGrid('1000000200000030'), regions: toGrid('0001021122312333') };

/** A large grid with two cells in five filled, every digit among them. */
const largeGrid = (size) =>
  upTo(size * size).map((cell) => {
    const row = Math.floor(cell / size);
    return (cell * 7) % 5 < 2 ? ((cell + 4 * row + Math.floor((4 * row) / size)) % size) + 1 : 0;
  });

describe('the reader of variants', () => {
  const forms = {
    'Solo’s classic': ['2x2:1b4b1b1b4b1', { givens: toGrid('1004001001004001') }],
    'Solo’s shortest': ['2x2:1c2f3c1', { givens: toGrid('1000200000030001') }],
    'Solo’s diagonal, in a link': [
      'https://example.org/solo.html#2x2xdb:1_2m3',
      { givens: toGrid('1200000000000003'), diagonals: true },
    ],
    'Solo’s upright boxes': [
      '3x2:1_2_3zf4',
      {
        givens: [1, 2, 3, ...blanks(32), 4],
        regions: toGrid('001122'.repeat(3) + '334455'.repeat(3)),
      },
    ],
    'Solo’s killer': [
      '2x2k:p,l____________,10c10c10c10c',
      {
        givens: blanks(16),
        cages: upTo(4).map((row) => ({ sum: 10, cells: upTo(4).map((i) => 4 * row + i) })),
      },
    ],
    'Solo’s jigsaw': ['4j:1f2f3a,b__b__caa__c_', JIGSAW],
    'the short killer text': [SHORT_KILLER, KILLER],
    'the same in nine rows': [SHORT_KILLER.match(/.{9}/g).join('\n'), KILLER],
    'the same between a name and a rating': [`Monday,${SHORT_KILLER},1.5`, KILLER],
    'SumoCue’s text': [`3x3::k:${SUMOCUE}`, KILLER],
    'the same with diagonals': [`3x3:d:k:${SUMOCUE}`, { ...KILLER, diagonals: true }],
    'JSON with a title and a solution': [
      JSON.stringify({ title: 'A {title', ...KILLER, solution: SOLVED }, null, 2),
      KILLER,
    ],
    'JSON with rows, null and regions named by letters': [
      JSON.stringify({
        givens: rowsOf(JIGSAW.givens.map((digit) => digit || null)),
        regions: ['BBBA', 'BCAA', 'CCDA', 'CDDD'],
      }),
      JIGSAW,
    ],
    'JSON whose rules are all empty': [
      JSON.stringify({ givens: CLASSIC, diagonals: false, cages: [] }),
      { givens: toGrid(CLASSIC) },
    ],
  };
  for (const [form, [text, puzzle]] of Object.entries(forms)) {
    it(`reads ${form}`, () => expect(readPuzzles(text)).to.eql([puzzle]));
  }

  it('reads a list that mixes formats, with names', () => {
    const all = Object.values(forms);
    const text = all.map(([text], i) => `Day ${i}\n${text}`).join('\n');
    expect(readPuzzles(text)).to.eql(all.map(([, puzzle]) => puzzle));
  });

  it('reads a killer whose pointers are all diagonal', () => {
    const text =
      'K55HCHK92F````````C``9C`8``D`JG``J`35````B```D``C```9`M`DC`DED`6`9``A```3``````7`';
    const [, { cages }] = readPuzzles(`${CLASSIC}\n${text}`);
    expect(cages[0]).to.include({ sum: 20 });
    expect(cages.flatMap(({ cells }) => cells)).to.have.length(81);
    expect(() => readPuzzles(`${CLASSIC}\n${text.slice(0, 50)}`)).to.throw(
      'killer puzzle at line 2',
    );
  });

  it('takes a size before a colon for a label where no game ID follows', () => {
    expect(readPuzzles(`3x3:easy\n3x3:${CLASSIC}`)).to.eql([{ givens: toGrid(CLASSIC) }]);
  });

  const alphabets = {
    'digits and letters': [(digit) => digit.toString(36).toUpperCase(), '.0'],
    'small letters': [(digit) => digit.toString(36), '.-'],
    'digits from 0': [(digit) => (digit - 1).toString(16).toUpperCase(), '.'],
    'letters from A': [(digit) => (digit + 9).toString(36).toUpperCase(), '.0'],
    numbers: [String, '.0'],
  } as const;
  for (const [name, [symbolOf, blankSymbols]] of Object.entries(alphabets)) {
    it(`reads 12 × 12 and 16 × 16 in ${name}`, () => {
      for (const givens of [largeGrid(12), largeGrid(16)]) {
        for (const blank of [...blankSymbols, '']) {
          const cells = givens.map((digit) => (digit ? symbolOf(digit) : blank));
          for (const gap of [...(name === 'numbers' ? [] : ['']), ' ', ',', '\t', ' | ']) {
            if (!blank && !/[,\t]/.test(gap)) continue;
            const rows = rowsOf(cells).map((row) => row.join(gap));
            for (const text of [rows.join('\n'), rows.join('\n\n'), cells.join(gap)]) {
              expect(readPuzzles(`${CLASSIC}\nBig one\n${text}`)[1], text).to.eql({ givens });
            }
          }
        }
      }
    });
  }

  it('tells a sparse row of a 16 × 16 from a 4 × 4', () => {
    const givens = [1, 0, 0, 4, ...blanks(12), ...largeGrid(16).slice(16)];
    const rows = rowsOf(givens).map((row) => row.map((digit) => digit.toString(17)).join(''));
    const read = parsePuzzles(`${rows[0]}\n\n${rows.join('\n')}`);
    expect(read).to.eql([givens.slice(0, 16), givens]);
  });

  const json = (fields) => JSON.stringify({ givens: blanks(16), ...fields });
  const cage = (sum, ...cells) => ({ sum, cells });
  const refusals = {
    'a game ID that is cut short': [`${CLASSIC}\n2x2k:p,l_____`, 'Solo puzzle at line 2'],
    'a game ID with only a seed': ['3x3db#123456789012345', 'Solo puzzle at line 1'],
    'a size that we lack': ['2x4:1_2_3zzi', 'is 8 × 8'],
    'a short killer that is cut short': [SHORT_KILLER.slice(0, 60), 'killer puzzle at line 1'],
    'a short killer that points off the grid': [`<${SHORT_KILLER.slice(1)}`, 'killer puzzle'],
    'a short killer that points in a circle': [`>${SHORT_KILLER.slice(1)}`, 'killer puzzle'],
    'SumoCue’s text cut short': [`3x3::k:${SUMOCUE.slice(0, 99)}`, 'SumoCue puzzle at line 1'],
    'our own code cut short': [lineOf(KILLER).slice(0, -1), 'at line 1 is cut short'],
    'JSON cut short': [`\n${JSON.stringify(KILLER).slice(0, -9)}`, 'JSON puzzle at line 2'],
    'an object that is not JSON': [`{ givens: '${CLASSIC}', diagonals: true }`, 'JSON puzzle'],
    'a misspelt rule': [json({ diagonal: true }), 'lacks: diagonal.'],
    'a rule that we lack': [json({ diagonals: true, thermos: [[0, 1]] }), 'lacks: thermos.'],
    'a cell outside the grid': [json({ cages: [cage(3, 15, 16)] }), '“cages” has the wrong form'],
    'a region of the wrong size': [
      json({ regions: toGrid('0011011122332233') }),
      'The region at row 1, column 1 has 3 cells, but needs 4.',
    ],
    'cages that overlap': [
      json({ cages: [cage(3, 0, 1), cage(4, 1, 2)] }),
      'Cages overlap at row 1, column 2.',
    ],
    'a sum out of reach': [json({ cages: [cage(8, 4, 5)] }), 'row 2, column 1 cannot make 8'],
    'sums with the wrong total': [SHORT_KILLER.replace('C', 'D'), 'add up to 406, but a full'],
    'a large grid with a cell missing': [
      largeGrid(16)
        .slice(1)
        .map((digit) => digit.toString(17))
        .join(''),
      '255 cells',
    ],
  };
  for (const [fault, [text, message]] of Object.entries(refusals)) {
    it(`refuses ${fault}`, () => expect(() => readPuzzles(text)).to.throw(Problem, message));
  }

  it('says which line of a list is the bad one, whatever its fault', () => {
    for (const [text] of Object.values(refusals).filter(([text]) => !text.includes('\n'))) {
      const { phrase, message } = attempt(() => readPuzzles(`${`${CLASSIC}\n`.repeat(16)}${text}`));
      expect([phrase[1].line, message.includes('ine 17')], message).to.eql([17, true]);
    }
  });

  it('refuses a variant where only grids are asked for', () => {
    expect(() => parsePuzzles(`${CLASSIC}\n${SHORT_KILLER}`)).to.throw(
      '2 is a variant, with cages',
    );
  });

  it('answers any damage with puzzles or a problem', () => {
    const texts = [...Object.values(forms).map(([text]) => text), lineOf(KILLER), lineOf(JIGSAW)];
    const stray = fc.constantFrom('', ...'09az_,:<^"[]{}\n');
    const property = fc.property(fc.constantFrom(...texts), fc.nat(), stray, (text, at, put) => {
      const index = at % text.length;
      const result = attempt(() => readPuzzles(text.slice(0, index) + put + text.slice(index + 1)));
      if (result instanceof Problem) expect(result.message).not.to.match(/{\w+}|NaN|undefined/);
      else expect(result.map(lineOf).map(puzzleOf)).to.eql(result);
    });
    fc.assert(property, seeded(1500));
  });
});

describe('a puzzle’s line', () => {
  it('is the digits of a classic grid', () => {
    expect(listIn(`${CLASSIC.replaceAll('0', '.')}\n`)).to.equal(CLASSIC);
    expect(listIn(`${CLASSIC}\r\n1004001001004001\n`)).to.equal(`${CLASSIC}\n1004001001004001`);
  });

  it('is letters and digits for any other, as records hold it', () => {
    const puzzle = { ...JIGSAW, diagonals: true, cages: [{ sum: 5, cells: [1, 5] }] };
    expect(lineOf(puzzle)).to.equal('gw1411a2a35g000102112231233315214');
    for (const each of [puzzle, KILLER, { givens: largeGrid(16) }]) {
      expect(puzzleOf(lineOf(each))).to.eql(each);
    }
  });

  it('is the same whatever the order of the cages', () => {
    expect(lineOf({ ...KILLER, cages: KILLER.cages.toReversed() })).to.equal(lineOf(KILLER));
  });
});

describe('checking a variant', () => {
  const faults = {
    'The puzzle’s 1 in row 1, column 1 clashes with row 4, column 4.': {
      givens: toGrid('1000000000000001'),
      diagonals: true,
    },
    'The cage at row 1, column 1 cannot make 3.': {
      givens: toGrid('4000000000000000'),
      cages: [{ sum: 3, cells: [0, 1] }],
    },
    'No grid at all fits these regions.': {
      givens: blanks(16),
      regions: toGrid('0102330131202213'),
    },
    'The puzzle has more than one solution.': KILLER,
  };
  for (const [message, puzzle] of Object.entries(faults)) {
    it(`says: ${message}`, () => expect(() => checkPuzzle(puzzle)).to.throw(Problem, message));
  }

  it('gives the solution', () => {
    expect(checkPuzzle({ ...KILLER, givens: toGrid(CLASSIC) })).to.eql(SOLVED);
  });
});
