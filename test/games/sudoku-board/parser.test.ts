import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { attempt, Problem } from '../../../src/kit/kernel/problem.js';
import { parsePuzzles } from '../../../src/games/sudoku-board/parser.js';
import { CLASSIC, CLASSIC_SOLVED, rowsOf, seeded } from './puzzles.js';

const read = (text) => parsePuzzles(text).map((grid) => grid.join(''));

/** Lays a puzzle out with this blank and this separator, one row to a line. */
const linesOf = (puzzle, blank = '0', separator = '') =>
  rowsOf(puzzle).map((row) => row.map((cell) => (cell === '0' ? blank : cell)).join(separator));

const laidOut = (puzzle, blank?, separator?) => linesOf(puzzle, blank, separator).join('\n');

const inBoxes = (puzzle, blank, rule, bar = '|') =>
  linesOf(puzzle, blank, ' ')
    .map((line) => `${bar} ${line.match(/. . ./g).join(` ${bar} `)} ${bar}`)
    .flatMap((line, i) => (i % 3 ? [line] : [rule, line]))
    .concat(rule)
    .join('\n');

const numbersOf = (puzzle, blank: unknown = 0) =>
  rowsOf(puzzle).map((row) => row.map((cell) => Number(cell) || blank));

const inDigitsFrom = (zero) =>
  laidOut(CLASSIC).replace(/\d/g, (digit) => String.fromCharCode(zero + Number(digit)));

const ROWS = linesOf(CLASSIC);
const SHEET = linesOf(CLASSIC, '', ',');
const OTHER = [...CLASSIC].reverse().join('');
const EMPTY_ROW = CLASSIC.slice(0, 36) + '000000000' + CLASSIC.slice(45);
const FOUR = '1004001001004001';
const SIX = '100006020050003400004300050020600001';

const COLUMNS = [...CLASSIC].map((_, cell) => cell + 1);
const SHORT_LINK = 'https://sudokuexchange.com/play/?s=5NlQ19j9mGca3OIN1bWGk2m41TjS79';
const CANDIDATES = [...CLASSIC].map((digit) =>
  [...'123456789'].map((place) => (digit === '0' || digit === place ? place : '.')).join(''),
);

/** An exported game, in which the player has entered a 4 in the third cell. */
function openSudoku(version, notes) {
  const cells = [...CLASSIC].map(
    (digit, cell) => `${cell === 2 ? 4 : digit}|${notes}|${digit === '0' ? 1 : 0}|`,
  );
  return `<game created="1609459200000" state="0" time="51000" data="version: ${version}&#10;${cells.join('')}" note="" />`;
}

describe('the sudoku reader', () => {
  const forms = {
    'one line': CLASSIC,
    'one line in quotes, after a byte-order mark': `\ufeff“${CLASSIC}”`,
    'one line among other columns': `0a183b305c77 ${CLASSIC} 1.2`,
    'one line in a link': `https://example.org/play?grid=${CLASSIC}&level=2`,
    'one line with its solution after it': `puzzle,solution\n${CLASSIC},${CLASSIC_SOLVED}`,
    'one line with its solution before it': `${CLASSIC_SOLVED};${CLASSIC}`,
    'one line of nine groups': ROWS.join(' '),
    'one spaced line after a name': `Puzzle #1: ${[...CLASSIC].join(' ')}`,
    'one line whose dots a word processor has joined': CLASSIC.replaceAll('0', '.').replaceAll(
      '...',
      '…',
    ),
    'a band on each line': CLASSIC.match(/.{27}/g).join('\n'),
    'rows ending in CR LF': ROWS.join('\r\n'),
    'rows ending in CR': ROWS.join('\r'),
    'rows with blank lines between': ROWS.join('\n\n'),
    'rows with direction marks': ROWS.map((row) => `\u200f${row}\u202c`).join('\n'),
    'rows under a title, a number and a date': `Week 12\n3.\n2026-01-15\n${laidOut(CLASSIC)}`,
    'rows among comments': `# 123456789\n${ROWS.join(' // a row\n% more\n')}`,
    'rows with names': ROWS.map((row, i) => `Row ${i + 1}: ${row}`).join('\n'),
    'rows and columns with numbers': `  123456789\n${ROWS.map((row, i) => `${i + 1} ${row}`).join('\n')}`,
    'rows above their solution': `${laidOut(CLASSIC)}\nSolution:\n${laidOut(CLASSIC_SOLVED)}`,
    'boxes drawn in ASCII': inBoxes(CLASSIC, '.', '+-------+-------+-------+'),
    'boxes drawn with the dash that is also the blank': inBoxes(
      CLASSIC,
      '-',
      '- - - + - - - + - - -',
    ),
    'boxes drawn with nine dashes': inBoxes(CLASSIC, '.', '|---|---|---|'),
    'boxes drawn in line characters': inBoxes(CLASSIC, '·', '├───────┼───────┼───────┤', '│'),
    'Persian digits': inDigitsFrom(0x6f0),
    'Arabic-Indic digits': inDigitsFrom(0x660),
    'full-width digits': inDigitsFrom(0xff10),
    'cells pasted from a spreadsheet': laidOut(CLASSIC, '', '\t'),
    'quoted cells': linesOf(CLASSIC, '', '";"')
      .map((line) => `"${line}"`)
      .join('\n'),
    'cells written as decimals': laidOut(CLASSIC, '', ',').replace(/\d/g, '$&.0'),
    'cells with a comma after each row but the last': linesOf(CLASSIC, '0', ',').join(',\n'),
    'a sheet with a title and margins': [
      'Week 3,,,,,,,,,,',
      ',,,,,,,,,,',
      ...SHEET.map((row) => `,${row},`),
    ].join('\n'),
    'a sheet with column names': ['c1,c2,c3,c4,c5,c6,c7,c8,c9', ...SHEET].join('\n'),
    'a Markdown table': [
      '| '.repeat(10),
      '|---'.repeat(9) + '|',
      ...linesOf(CLASSIC, ' ', ' | ').map((row) => `| ${row} |`),
    ].join('\n'),
    'JSON rows with null': JSON.stringify(numbersOf(CLASSIC, null)),
    'JSON rows with empty strings': JSON.stringify(numbersOf(CLASSIC, '')),
    'JSON with one cell on each line': JSON.stringify(
      { a: { grid: numbersOf(CLASSIC) } },
      null,
      '\t',
    ),
    'JSON with its solution': JSON.stringify(
      { puzzle: CLASSIC, solution: CLASSIC_SOLVED },
      null,
      2,
    ),
    'a flat array': `grid = [${linesOf(CLASSIC, 'None', ', ').join(',\n')},\n]`,
    'a C array': `int grid[9][9] = {{${linesOf(CLASSIC, '0', ',').join('},\n{')}}};`,
    'an .sdk file with a saved state': `#AMe\n[Puzzle]\n${laidOut(CLASSIC, '.')}\n[State]\n${laidOut(`534${CLASSIC.slice(3)}`, '.')}`,
    'an OpenSudoku file': `<?xml version="1.0"?>\n<opensudoku>\n<created>2026-01-15</created>\n<game data="${CLASSIC}"/>\n</opensudoku>`,
    'an ipuz file': `ipuz(${JSON.stringify({
      kind: ['http://ipuz.org/sudoku#1'],
      saved: numbersOf(`534${CLASSIC.slice(3)}`),
      puzzle: numbersOf(CLASSIC, { cell: 0, style: { shapebg: 'circle' } }),
    })})`,
    'a HoDoKu library line, with a placed digit': `:0000:x:5+3${CLASSIC.slice(2).replaceAll('0', '.')}:113 213::`,
    'the same without its other fields': `+5+3${CLASSIC.slice(2)}`,
    'an OpenSudoku export': `<opensudoku version="2">\n<folder name="Easy" created="1609459200000">\n${openSudoku(3, '12')}\n</folder>`,
    'an OpenSudoku export with lists of notes': openSudoku(1, '1,2,'),
    'an OpenSudoku export with two bars after the notes': openSudoku(2, '0|'),
    'an OpenSudoku export with colours': openSudoku(5, '0|3|1'),
    '729 candidates': CANDIDATES.join(''),
    '729 candidates in groups': rowsOf(CANDIDATES)
      .map((row) => row.join(' '))
      .join('\n'),
    'an id before 81 columns': `1042,${[...CLASSIC]}`,
    'an id of one digit before 81 columns': `id,${COLUMNS.map((n) => `c${n}`)}\n1,${[...CLASSIC]}`,
    '81 numbered columns between a name and a rating': `name;${COLUMNS.join(';')};rating\nMonday;${[...CLASSIC].join(';').replaceAll('0', '')};1.2`,
    'a short link of Sudoku Exchange': `Try ${SHORT_LINK}&d=1.`,
    'an .sdx file, without the player’s digits': laidOut(CLASSIC, '1249', ' ').replace(
      '1249',
      'u4',
    ),
    'a title with a time, and a number after a comma': `Week 3, 2026, saved 2026/01/01 10:00:00\n${CLASSIC}`,
    'boxes drawn with twelve of the dash that is also the blank': inBoxes(
      CLASSIC,
      '-',
      '-'.repeat(12),
    ),
    'boxes drawn with sixteen dashes': inBoxes(CLASSIC, '.', '-'.repeat(16)),
    'a sheet twelve columns wide': SHEET.map((row) => `,,${row},`).join('\n'),
    'titles that name a source': `From https://example.org/puzzles/easy.html\n<sourceURL>http://example.org/p/12</sourceURL>\n# https://sudokupad.app/7bq2n4rLMd\n${CLASSIC}`,
    'a long file name as a title': `Chapter_1_Easy_Puzzles_For_Kids_And_Adults_v2.txt\n${CLASSIC}`,
    'a link to its source beside it': `${CLASSIC},https://sudokupad.app/7bq2n4rLMd`,
    'pencil marks': laidOut(CLASSIC, '1249', '  '),
  };
  for (const [form, text] of Object.entries(forms)) {
    it(`reads ${form}`, () => expect(read(text)).to.eql([CLASSIC]));
  }

  it('keeps a row that is all blank, whatever the blank', () => {
    for (const blank of '0._*xX-')
      expect(read(laidOut(EMPTY_ROW, blank)), blank).to.eql([EMPTY_ROW]);
    expect(read(laidOut(EMPTY_ROW, '', '\t'))).to.eql([EMPTY_ROW]);
  });

  it('reads several puzzles in order, of any sizes', () => {
    const puzzles = [CLASSIC, FOUR, OTHER, SIX];
    expect(read(puzzles.join('\n'))).to.eql(puzzles);
    expect(read(puzzles.map((puzzle) => laidOut(puzzle)).join('\n\n'))).to.eql(puzzles);
    expect(read(JSON.stringify(puzzles.map((puzzle) => numbersOf(puzzle))))).to.eql(puzzles);
    expect(read(`${laidOut(CLASSIC)}\n${laidOut(OTHER)}`)).to.eql([CLASSIC, OTHER]);
  });

  it('takes sixteen lines of sixteen cells for small puzzles unless a digit is above 4', () => {
    expect(read(`${FOUR}\n`.repeat(16))).to.have.length(16);
    expect(parsePuzzles('1..5..A...9..G.2\n'.repeat(16))[0]).to.have.length(256);
  });

  it('passes over a section of solutions, in any order, and reads on after it', () => {
    const solved = [[...CLASSIC_SOLVED].reverse().join(''), CLASSIC_SOLVED];
    for (const heading of ['Solutions', 'Lösungen', 'پاسخ‌ها', 'الحلول']) {
      const section = solved.map((grid, i) => `No. ${i + 1}\n${laidOut(grid)}`);
      const text = [CLASSIC, OTHER, heading, ...section, 'Next week', FOUR].join('\n');
      expect(read(text), heading).to.eql([CLASSIC, OTHER, FOUR]);
    }
  });

  it('keeps a puzzle that is the last one with more givens, whatever its heading says', () => {
    const easier = `534${CLASSIC.slice(3)}`;
    for (const heading of ['مرحله ۲', 'Unsolved', 'State final', 'Answer this one']) {
      expect(read(`${CLASSIC}\n${heading}\n${easier}`), heading).to.eql([CLASSIC, easier]);
    }
  });

  it('checks shape only, leaving clashes to others', () => {
    expect(read('5'.repeat(81))).to.eql(['5'.repeat(81)]);
  });

  const refusals = {
    'no puzzle': ['Just some words', 'No puzzle found'],
    'a line one cell short': [CLASSIC.slice(1), 'Line 1 has 80 cells'],
    'a long line in a list': [`${CLASSIC}\n${OTHER}0,easy\n${CLASSIC}`, 'Line 2 has 82 cells'],
    'a number that would make up for a missing cell': [`7 ${CLASSIC.slice(1)}`, '80 cells'],
    'a letter in a list': [`${CLASSIC}\n${OTHER.replace('00', 'oo')}`, 'Line 2 has “o”'],
    'a short row that a long one makes up for': [
      ROWS.with(2, '09800006').with(3, '0800060003').join('\n'),
      'Line 3 has 8 cells',
    ],
    'the same in JSON': [
      JSON.stringify(numbersOf(CLASSIC).with(0, Array(8).fill(0)).with(1, Array(10).fill(0))),
      'Line 1 has 8 cells',
    ],
    'a missing row': [`Title\n${ROWS.slice(1).join('\n')}`, 'at line 2 needs 9 rows, but has 8'],
    'a short grid that a long one makes up for': [
      [...ROWS.slice(1), '', ...ROWS, ROWS[0]].join('\n'),
      'but has 8',
    ],
    'a stray value in a sheet': [SHEET.with(2, ',N/A,8,,,,,6,').join('\n'), 'Line 3 has “N/A”'],
    'two digits in one cell': [laidOut(CLASSIC, '.', ' ').replace('7', '78'), 'Line 1 has “78”'],
    'a digit too large for the size': [FOUR.replace('4', '5'), 'digit from 1 to 4'],
    'an 8 × 8 grid': ['1.3.5.7.\n'.repeat(8), 'is 8 × 8'],
    'a 25 × 25 grid on one line': ['1...5'.repeat(125), 'is 25 × 25'],
    'a puzzle that a spreadsheet rounded': [
      `Monday,${CLASSIC}\nTuesday,5.3007E+80`,
      'Line 2 has “5.3007E+80”: a spreadsheet rounded',
    ],
    'the same with a decimal comma, alone': ['5,3007E+80', 'a spreadsheet rounded'],
    'a named line cut to 25 cells': [
      `Monday ${OTHER}\nTuesday ${CLASSIC.slice(0, 25)}`,
      'Line 2 has 25 cells',
    ],
    'the same with spaces between cells': [
      `${OTHER}\nTuesday: ${[...CLASSIC.slice(0, 25)].join(' ')}`,
      'Line 2 has 25 cells',
    ],
    'a few cells in a table’s column of puzzles': [
      `Monday,5300\nTuesday,${OTHER}`,
      'Line 1 has 4 cells',
    ],
    'a line with the letter O for blanks': [
      `${OTHER}\nTuesday,${CLASSIC.replaceAll('0', 'O')}`,
      'Line 2 has “O”',
    ],
    'rows with the letter o for blanks': [`${OTHER}\n${laidOut(CLASSIC, 'o')}`, 'Line 2 has “o”'],
    'a line with question marks for blanks': [
      `${OTHER}\nB ${CLASSIC.replaceAll('0', '?')}`,
      'Line 2 has “?”',
    ],
    'a HoDoKu line that is cut short': [
      `${OTHER}\n:0000:x:.2..4...3+3......`,
      'HoDoKu puzzle at line 2',
    ],
    'an OpenSudoku game that is cut short': [
      openSudoku(3, '0').slice(0, 400),
      'OpenSudoku puzzle at line 1',
    ],
    'a short link that is cut short': [SHORT_LINK.slice(0, -3), 'Sudoku Exchange puzzle at line 1'],
    'a link that only the builder reads': [
      `${OTHER}\nhttps://f-puzzles.com/?load=N4Ig`,
      'link on line 2',
    ],
    'an ipuz file with other rules': [
      JSON.stringify({
        kind: ['http://ipuz.org/sudoku/hypersudoku#1'],
        puzzle: numbersOf(CLASSIC),
      }),
      'lacks: ipuz.org/sudoku/hypersudoku',
    ],
    'grids side by side': [ROWS.map((row) => `${row} ${row}`).join('\n'), 'Line 1 has 18 cells'],
    'more than 10 MB': [`${CLASSIC}\n`.repeat(130_000), 'larger than 10 MB'],
  };
  for (const [fault, [text, message]] of Object.entries(refusals)) {
    it(`refuses ${fault}, and says why`, () => expect(() => read(text)).to.throw(Problem, message));
  }

  const cellObjects = numbersOf(CLASSIC).map((row) => row.map((value) => (value ? { value } : {})));
  for (const line of [
    'https://sudokupad.app/7bq2n4rLMd',
    'Monday: https://app.crackingthecryptic.com/sudoku/Mn7bq2n4rL',
    'Monday,https://tinyurl.com/abcdefgh',
    'See sudokupad.app/james/foggy',
    'https://example.org/?level=1&set_id=1234567890',
    'https://sudokupad.app/fpuzN4IgzglgXgpi',
    'sclN4IglgJiBcIGYAcCuAvFAbApgZxAGhAGNN10BlMFTGANgCYCAjAewHcAtTAJ2Zg',
    JSON.stringify({ grid: cellObjects }),
    JSON.stringify({ givens: { r1c1: 5, r1c2: 3, r1c5: 7, r2c1: 6 } }),
    JSON.stringify({ givens: '5300' }),
    CLASSIC.replace(/\d/g, (digit) => '.ABCDEFGHI'[digit]),
    'x'.repeat(300_000),
  ]) {
    it(`does not take for a title: ${line.slice(0, 40)}`, () =>
      expect(() => read(`${CLASSIC}\n${line}\n${OTHER}`)).to.throw(Problem, /line 2\b/i));
  }

  it('reads a text of many stretches as it reads a short one, and counts its lines', () => {
    const puzzles = Array.from({ length: 2000 }, (_, i) => (i % 3 ? CLASSIC : OTHER));
    const texts = [
      puzzles.map((puzzle) => laidOut(puzzle)).join('\r\n\r\n'),
      JSON.stringify(puzzles),
      JSON.stringify(puzzles.map((puzzle) => numbersOf(puzzle))),
      puzzles.map((puzzle) => `:0000:x:${puzzle}:::`).join('\n'),
    ];
    for (const text of texts) expect(read(text)).to.eql(puzzles);
    expect(() => read(`${texts[0]}\n\n${CLASSIC}0`)).to.throw('Line 20,001 has 82 cells');
  });

  const anyPuzzle = fc
    .constantFrom(4, 6, 9)
    .chain((size) =>
      fc.array(fc.oneof(fc.constant(0), fc.integer({ min: 1, max: size })), {
        minLength: size * size,
        maxLength: size * size,
      }),
    )
    .filter((grid) => grid.some(Boolean))
    .map((grid) => grid.join(''));

  const anyLayout = fc.oneof(
    fc.tuple(fc.constantFrom(...'0._*x-'), fc.constantFrom('', ' ', ',', '\t', ' | ')).map(
      ([blank, separator]) =>
        (puzzle) =>
          laidOut(puzzle, blank, separator),
    ),
    fc.constantFrom(...',;\t').map((separator) => (puzzle) => laidOut(puzzle, '', separator)),
    fc
      .constantFrom(0, 2)
      .map((indent) => (puzzle) => JSON.stringify(numbersOf(puzzle, null), null, indent)),
    fc.constantFrom(...'0.').map((blank) => (puzzle) => puzzle.replaceAll('0', blank)),
  );

  it('reads back any puzzles in any layout', () => {
    const between = fc.constantFrom('\n\n', '\r\nNext one\r\n');
    const property = fc.property(
      fc.array(anyPuzzle, { minLength: 1, maxLength: 3 }),
      anyLayout,
      between,
      (puzzles, layout, gap) => {
        expect(read(puzzles.map(layout).join(gap))).to.eql(puzzles);
      },
    );
    fc.assert(property, seeded(1000));
  });

  it('never reads a puzzle that has lost or gained a cell as some other puzzle', () => {
    const separators = fc.constantFrom('', ' ', ',', '\t');
    const property = fc.property(
      anyPuzzle,
      separators,
      fc.boolean(),
      fc.nat(),
      fc.boolean(),
      (puzzle, separator, isOneLine, at, gains) => {
        const rows = rowsOf(puzzle);
        const row = rows[at % rows.length];
        row.splice(at % 4, gains ? 0 : 1, ...(gains ? ['1'] : []));
        const damaged = rows
          .map((cells) => cells.join(separator))
          .join(isOneLine ? separator : '\n');
        expect(() => read(`${CLASSIC}\n${damaged}\n${OTHER}`)).to.throw(Problem);
      },
    );
    fc.assert(property, seeded(1000));
  });

  it('answers any text with whole grids or a problem', () => {
    const piece = fc.constantFrom(
      ...'0159.-x,;|\t\n []{}"#',
      '\n\n',
      'null',
      'Grid',
      'ipuz.org',
      FOUR,
      CLASSIC,
      '1234\n',
      ',,,\n',
      ',,,,,,,,,\n',
      '123456789\n',
      ...SHEET,
    );
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.array(piece, { maxLength: 40, size: 'max' }).map((pieces) => pieces.join('')),
    );
    const property = fc.property(text, (input) => {
      const result = attempt(() => parsePuzzles(input));
      if (result instanceof Problem) return !/[{]\w+}|NaN|undefined/.test(result.message);
      const isGrid = (grid) =>
        [16, 36, 81, 144, 256].includes(grid.length) &&
        grid.every((value) => Number.isInteger(value) && value * value <= grid.length);
      return result.length > 0 && result.every(isGrid);
    });
    fc.assert(property, seeded(5000));
  });
});
