import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import lz from 'lz-string';
import { Localize } from '../../dist/kit/kernel/localize.js';
import { finish } from '../../dist/kit/kernel/work.js';
import { player as spanish } from '../../dist/locales/es/snake-game.js';
import { mdxSnippet } from '../../dist/tools/blog-snippets.js';
import { attributeNames } from '../../dist/tools/embed.js';
import { pack } from '../../dist/tools/pack.js';
import { worksheets } from '../../dist/tools/worksheets/worksheets.js';
import { TAGS } from '../../scripts/lib/tags.js';
import { AWKWARD, loadScript } from '../support/pages.js';

const ROOT = new URL('../../', import.meta.url);
const { bin, version } = JSON.parse(readFileSync(new URL('package.json', ROOT)));
const COMMAND = fileURLToPath(new URL(bin['game-widgets'], ROOT));
const PUZZLE = '1030040221000021';
const LESSON = { passMark: 70, steps: [{ text: AWKWARD, game: 'sum-levels' }] };
const TO_SHEETS = ['--format', 'worksheet', '--out', 'out'];
const TO_ZIP = ['--format', 'scorm12', '--out', 'out'];

describe('the command', () => {
  let folder;
  beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'game-widgets-'))));
  afterEach(() => rmSync(folder, { recursive: true }));

  const run = (...args) =>
    spawnSync(process.execPath, [COMMAND, ...args], { cwd: folder, encoding: 'utf8' });
  const output = () => readFileSync(join(folder, 'out'));
  const put = (name, content) => writeFileSync(join(folder, name), content);

  async function assertPacks(args, order) {
    const { status, stderr } = run(
      'pack',
      order.tag,
      ...args,
      '--format',
      order.format,
      '--out',
      'out',
    );
    assert.deepEqual([status, stderr], [0, '']);
    assert.ok(output().equals(await pack(order, loadScript)));
  }

  for (const format of ['html', 'scorm12', 'scorm2004']) {
    it(`writes the ${format} file that the builder would`, () =>
      assertPacks(['--min', '-5', `--seed=${AWKWARD}`, '--title', AWKWARD], {
        tag: 'sum-levels',
        attributes: { min: '-5', seed: AWKWARD },
        title: AWKWARD,
        format,
      }));
  }

  it('takes a flag with or without a value, and a pass mark in any digits', () =>
    assertPacks(['--practice', '--assist', 'off', '--pass-mark', '۶۲.۵'], {
      tag: 'avoid-primes',
      attributes: { practice: 'true', assist: 'off' },
      format: 'scorm2004',
      passMark: 62.5,
    }));

  it('takes --retry and --ending', () =>
    assertPacks(['--pass-mark', '70', '--retry', '--ending', 'Share'], {
      tag: 'sum-levels',
      attributes: {},
      format: 'scorm12',
      passMark: 70,
      retry: true,
      ending: 'share',
    }));

  it('packs a lesson file', async () => {
    put('week.json', JSON.stringify(LESSON));
    assert.equal(run('pack', 'week.json', '--theme', 'dark', ...TO_ZIP).stderr, '');
    const order = { tag: 'game-lesson', lesson: LESSON, attributes: { theme: 'dark' } };
    assert.ok(output().equals(await pack({ ...order, format: 'scorm12' }, loadScript)));
  });

  it('names a package in its own language, and puts that language in it', () => {
    run('pack', 'snake-game', '--lang', 'es', ...TO_ZIP);
    const files = unzipSync(output());
    assert.ok(strFromU8(files['imsmanifest.xml']).includes(`<title>${spanish.title}</title>`));
    assert.deepEqual(
      Object.keys(files).filter((name) => name.startsWith('lang/')),
      ['lang/es.js'],
    );
  });

  it('warns of a package that Moodle would grade as 0, and still writes it', () => {
    const { status, stderr } = run('pack', 'color-race', '--format', 'scorm2004', '--out', 'out');
    assert.equal(status, 0);
    assert.match(stderr, /Choose SCORM 1\.2/);
  });

  it('writes the worksheets that the builder would', () => {
    const args = ['--seed', 'a', '--copies', '3', '--paper', 'Letter', '--title', AWKWARD];
    assert.equal(run('pack', 'sum-levels', ...args, ...TO_SHEETS).stderr, '');
    const steps = [{ tag: 'sum-levels', attributes: { seed: 'a' } }];
    const order = { steps, copies: 3, paper: 'letter', title: AWKWARD };
    assert.equal(output().toString(), finish(worksheets(order, new Localize())));
  });

  it('takes an f-puzzles link', () => {
    const grid = [0, 1, 2, 3].map((row) =>
      [...PUZZLE.slice(4 * row, 4 * row + 4)].map((digit) =>
        +digit ? { value: +digit, given: true } : {},
      ),
    );
    const link = `https://f-puzzles.com/?load=${lz.compressToBase64(JSON.stringify({ size: 4, grid }))}`;
    const order = { tag: 'sudoku-board', attributes: { puzzle: PUZZLE }, format: 'html' };
    return assertPacks(['--puzzle', link], order);
  });

  it('reads a puzzle file, in UTF-16 too, and replaces an older output', () => {
    put('out', 'older');
    put('puzzle.txt', Buffer.from(`\ufeff${PUZZLE}`, 'utf16le'));
    const order = { tag: 'sudoku-board', attributes: { puzzle: PUZZLE }, format: 'html' };
    return assertPacks(['--puzzle-file', 'puzzle.txt'], order);
  });

  it('warns of a setting that has no effect, and of one that plays poorly', () => {
    const attributes = { questions: '1 2; 1 2 = 2', rounds: '5' };
    const steps = [attributes, { check: 'mistakes' }];
    const games = ['sum-levels', 'sudoku-board'];
    put(
      'week.json',
      JSON.stringify({ steps: steps.map((attributes, i) => ({ game: games[i], attributes })) }),
    );
    const { status, stderr } = run('pack', 'week.json', ...TO_ZIP);
    assert.equal(status, 0);
    assert.match(stderr, /^game-widgets: Step 1: rounds has no effect\. \S/);
    assert.match(stderr, /^game-widgets: Step 2: \S/m);
  });

  it('packs days of practice, and the question of who is playing', () => {
    run('pack', 'sum-levels', '--adaptive', '--days', '5', ...TO_ZIP);
    assert.match(strFromU8(unzipSync(output())['index.html']), /<main [^>]*data-days="5"/);
    run('pack', 'sum-levels', '--players', 'ask', '--format', 'html', '--out', 'out');
    assert.match(output().toString(), /<main [^>]*data-players="ask"/);
  });

  it('prints the snippet that the builder would, and refuses what it would', () => {
    const embed = { tag: 'snake-game', attributes: { goal: '5' } };
    const args = ['snippet', 'snake-game', '--address', 'example.org'];
    const printed = run(...args, '--goal', '5', '--for', 'MDX', '--title', 'Five').stdout;
    assert.equal(printed, `${mdxSnippet(embed, 'https://example.org/', 'Five')}\n`);
    assert.match(run(...args, '--goal', 'x').stderr, /goal="x" is not allowed/);
    assert.match(run(...args, '--for', 'word').stderr, /one of html, markdown, mdx, hugo/);
    const ofAFile = [...args.slice(0, -1), 'example.org/dist/builder.html'];
    assert.match(run(...ofAFile).stderr, /ends with a file, dist\/builder\.html\./);
    assert.match(run('snippet', 'snake-game').stderr, /--address is missing/);
  });

  it('has help for each game, naming every attribute', () => {
    const general = run('--help').stdout;
    for (const tag of TAGS) {
      const { status, stdout } = run('pack', tag, '--help');
      assert.equal(status, 0);
      assert.ok(general.includes(tag));
      for (const name of attributeNames(tag)) assert.ok(stdout.includes(`\n  --${name} `), name);
      assert.equal(stdout.includes('--puzzle-file'), tag === 'sudoku-board');
    }
    assert.equal(run('--version').stdout.trim(), version);
  });

  const sudokuFrom = (file) => ['sudoku-board', '--puzzle-file', file, ...TO_ZIP];
  const mistakes = [
    [['chess', ...TO_ZIP], /game="chess" is not allowed/],
    [['snake-game', '--colls', '9', ...TO_ZIP], /snake-game has no option --colls/],
    [['snake-game', '--cols', '9\n9', ...TO_ZIP], /cols="9 9" is not allowed/],
    [['snake-game', '--cols', ...TO_ZIP], /--cols needs a value/],
    [['snake-game', '--cols', '9', '--cols', '8', ...TO_ZIP], /--cols is given twice/],
    [['snake-game', '--snake', '1,1', '0,1', ...TO_ZIP], /"0,1" is not an option/],
    [['snake-game', '--pass-mark', '50', ...TO_ZIP], /needs a score.*a number of apples/],
    [['sum-levels', '--pass-mark', '', ...TO_ZIP], /number from 0 to 100/],
    [['sum-levels', '--format', 'pdf', '--out', 'out'], /not "pdf"/],
    [['sum-levels', '--format', 'html'], /--out is missing/],
    [['sum-levels', '--format', 'html', '--out', 'no/out'], /Cannot write no\/out: no such file/],
    [['sum-levels', '--format', 'html', '--out', '.'], /it is not a file/],
    [['sum-levels', '--retry', ...TO_ZIP], /--retry needs --pass-mark/],
    [['sum-levels', '--ending', 'bow', ...TO_ZIP], /ending="bow" is not allowed/],
    [['sum-levels', '--copies', '2', ...TO_ZIP], /--copies does not go with --format scorm12/],
    [['sum-levels', '--copies', '201', ...TO_SHEETS], /1 to 200/],
    [['in.json', ...TO_ZIP], /Step 1: game="chess"/, '{"steps":[{"game":"chess"}]}'],
    [sudokuFrom('none'), /Cannot read none: no such file/],
    [sudokuFrom('in'), /in is empty/, '\n'],
    [sudokuFrom('in'), /in is not text in UTF-8 or UTF-16/, Buffer.from('Gr\xfcn', 'latin1')],
    [
      ['sum-levels', '--pass-mark', 'abc', ...TO_ZIP],
      /: The pass mark must be a number from 0 to 100\.$/m,
    ],
    [
      ['nim-game', '--game', 'in', ...TO_ZIP],
      /in cannot be run .* classic script/,
      'import "lit";',
    ],
    [['nim-game', '--game', 'in', ...TO_ZIP], /in defines no game of its own/, 'let a;'],
    [sudokuFrom('in'), /larger than 10 MB/, Buffer.alloc(11e6, '0')],
    [sudokuFrom('in'), /puzzle 2: /, `${PUZZLE}\n1100000000000000`],
  ];
  for (const [args, expected, input = ''] of mistakes) {
    it(`says ${expected} in one line, fails, and touches no file`, () => {
      put('in', input);
      put('in.json', input.slice(0, 100));
      put('out', 'older');
      const { status, stdout, stderr } = run('pack', ...args);
      assert.deepEqual([status, stdout], [1, '']);
      assert.match(stderr, /^game-widgets: .+\n$/);
      assert.match(stderr, expected);
      assert.deepEqual(readdirSync(folder).sort(), ['in', 'in.json', 'out']);
      assert.equal(readFileSync(join(folder, 'out'), 'utf8'), 'older');
    });
  }
});
