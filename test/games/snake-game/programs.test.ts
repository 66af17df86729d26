import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { createMatch, loadMatch } from '../../../src/engine.js';
import { definition } from '../../../src/games/snake-game/definition.js';
import { startOn } from '../../../src/games/snake-game/maps.js';
import { LEVELS } from '../../../src/games/snake-game/program/levels.js';
import { shortestProgram } from '../../../src/games/snake-game/program/search.js';
import { countTiles, writeProgram } from '../../../src/games/snake-game/program/tiles.js';
import { runProgram } from '../../../src/games/snake-game/rules.js';
import { Localize } from '../../../src/kit/kernel/localize.js';
import { openMatch } from '../../../src/kit/kernel/match.js';
import { holds } from '../../support/property.js';

const RING = 'E.o/.#./o.o';
const english = new Localize();

const run = (program) => ({ type: 'run', program });
const programmed = (attributes) => createMatch('snake-game', { program: '', ...attributes });
const whole = (match) => openMatch(definition.game, match.save());

function after(match, ...moves) {
  for (const move of moves) expect(match.play(move), JSON.stringify(move)).to.be.true;
  return match;
}

/** A map of the largest size, with walls too irregular to pack. */
function hugeMap(salt) {
  const mark = (x, y) => (y % 2 && x && (x * x * salt + y * y * 7 + x * y) % 11 < 5 ? '#' : '.');
  const rows = Array.from({ length: 64 }, (_, y) =>
    Array.from({ length: 64 }, (_, x) => mark(x, y)),
  );
  [rows[0][0], rows[0][63]] = ['E', 'o'];
  return rows.map((row) => row.join('')).join('/');
}

describe('Snake’s maps', () => {
  const step = { type: 'step' };

  it('give the steered game walls, solid edges and apples that do not come back', () => {
    const won = after(createMatch('snake-game', { map: 'Eoo' }), step);
    expect([won.state.apples, won.result]).to.eql([[{ x: 2, y: 0 }], null]);
    expect(after(won, step).result).to.include({ success: true, score: 1, eaten: 2 });
    for (const map of ['E#o/...', '..E/o..']) {
      const crashed = after(createMatch('snake-game', { map }), step);
      expect(crashed.result, map).to.include({ success: false, score: 0 });
    }
  });

  it('read the same however they are typed', () => {
    const typed = [
      'E..o/.##./o..o',
      'E..o\r\n.##.\r\no..o\r\n',
      '\ufeff\n    e..O\n    .##.\n    o..o\n  ',
      'E . . o / . # # . / o . . o',
    ];
    const maps = typed.map((map) => createMatch('snake-game', { map }).state.settings.map);
    expect(new Set(maps).size).to.equal(1);
    expect(createMatch('snake-game', { map: 'E…o' }).state.cols).to.equal(5);
  });

  for (const [attributes, cause] of [
    [{ map: 'E.x.o' }, /row 1 of map 1 has “x”/],
    [{ map: 'E.o/..' }, /row 2 of map 1 differs/],
    [{ map: '..o' }, /one head.*has 0/],
    [{ map: 'E.o/E..' }, /one head.*has 2/],
    [{ map: 'E..' }, /an apple/],
    [{ map: `E${'.'.repeat(63)}o` }, /up to 64 rows and columns; map 1 has 65/],
    [{ map: 'Eo|Eo' }, /one map, not 2/],
    [{ program: '', map: Array(25).fill('Eo').join('|') }, /up to 24 maps, not 25/],
    [{ program: '', map: 'Eo|E.o', tiles: '1' }, /one number up to 30 for each map/],
    [{ program: '', levels: '1 13' }, /from 1 to 12/],
    [{ program: '', map: [1, 2, 3, 4, 5, 6].map(hugeMap).join('|') }, /from map \d on.*too many: /],
  ]) {
    it(`are refused by their fault: ${cause.source}`, () => {
      expect(() => createMatch('snake-game', attributes)).to.throw(cause);
    });
  }

  it('play with an apple that is walled off, and the author is told', () => {
    for (const more of [{}, { program: '', tiles: '2' }]) {
      const { settings } = whole(createMatch('snake-game', { map: 'E#o', ...more }));
      expect(english.text(...definition.cautions(settings)[0])).to.match(/was found/);
    }
  });

  it('fit a record with the longest programs, if they are accepted', () => {
    const longest = `${'2(2(L)) '.repeat(10)}`;
    for (const maps of [Array(24).fill('E..o/.##./o..o'), [hugeMap(1)]]) {
      const match = programmed({ map: maps.join('|'), seed: 's'.repeat(64) });
      for (let lap = 0; lap < 8; lap++)
        maps.forEach((_, level) => after(match, { type: 'level', level }, run(longest)));
      expect(match.save().length).to.be.at.most(4096);
      expect(loadMatch(match.save()).state).to.eql(match.state);
    }
  });
});

describe('Snake’s programs', () => {
  for (const [map, program, outcome, eaten, steps, tiles] of [
    ['E..o', '3(F)', 'won', 1, 3, 2],
    ['E..o', 'F F', 'short', 0, 2, 2],
    ['E#o', 'F F', 'crashed', 0, 0, 2],
    [RING, '3(F F R)', 'won', 3, 6, 4],
    ['Eoo/..o', 'F F R R F', 'crashed', 2, 2, 5],
    ['E.o', '9(9(F)) L', 'won', 1, 2, 4],
  ]) {
    it(`${program} on ${map} is ${outcome}`, () => {
      expect(runProgram(map, program)).to.eql({ outcome, eaten, steps, tiles });
    });
  }

  it('read the same however they are typed', () => {
    for (const text of ['3(FFR)', '3 x ( f, f, r )', '٣(F F R)', '３（F F R）'])
      expect(runProgram(RING, text), text).to.eql(runProgram(RING, '3(F F R)'));
  });

  it('are refused by their fault', () => {
    for (const [text, cause] of [
      ['F B', /“B” is not a tile/],
      ['10(F)', /“10\(” is not a tile/],
      ['1(F)', /is not a tile/],
      ['3(F', /a beginning and then an end/],
      ['3()', /a tile inside it/],
      ['2(2(2(F)))', /two deep/],
      ['L '.repeat(31), /30 tiles at most/],
    ]) {
      expect(() => runProgram(RING, text), text).to.throw(cause);
      expect(programmed({ map: RING }).play(run(text)), text).to.be.false;
    }
  });

  it('do with repeats what they do written out', () => {
    const tiles = fc.array(fc.constantFrom('F', 'F', 'L', 'R'), { minLength: 1, maxLength: 3 });
    const times = fc.integer({ min: 2, max: 3 });
    holds([tiles, tiles, times, times], (inner, rest, few, many) => {
      const body = inner.join('').repeat(few) + rest.join('');
      fc.pre(body.length * many <= 30);
      const [folded, plain] = [`${many}(${few}(${inner}) ${rest})`, body.repeat(many)].map(
        (text) => ({ ...runProgram('o...o/.o.../..E.o/...o./o...o', text), tiles: 0 }),
      );
      expect(folded).to.eql(plain);
    });
  });

  it('score par ÷ tiles for the shortest that won, and the mean of the levels at Finish', () => {
    const match = programmed({ map: `E..o|${RING}|E.o|Eo`, tiles: '2 4 0 1' });
    after(match, { type: 'level', level: 2 }, run('L R F F'));
    after(match, { type: 'level', level: 0 }, run('L R F F F'), run('F F F'), run('L R F F F'));
    after(match, run('L F'), { type: 'level', level: 1 }, run('3(F F R)'));
    expect(match.state.levels.map(({ score }) => score)).to.eql([2 / 3, 1, 1, 0]);
    expect(match.result).to.be.null;
    const { result } = loadMatch(after(match, { type: 'finish' }).save());
    expect(result.score).to.be.closeTo((2 / 3 + 2) / 4, 1e-12);
    expect(result).to.deep.include({ success: false, levels: { won: 3, count: 4 } });
  });

  it('write record format 2 only once one has run', () => {
    const match = programmed();
    expect([match.save()[0], after(match, run('F')).save()[0]]).to.eql(['1', '2']);
  });

  it('take no steering, as the steered game takes no program', () => {
    expect(programmed().play({ type: 'step' })).to.be.false;
    expect(createMatch('snake-game').play(run('F'))).to.be.false;
  });

  it('are a question for each level, and are drawn for the teacher', () => {
    const match = whole(after(programmed({ levels: '6 1' }), run('F 6(F)'), { type: 'finish' }));
    const { questions } = definition.game;
    const asked = questions.answers(match).map((answer, i) => {
      const { prompt, isRight } = questions.describe(answer, i, match.saved, english);
      return [prompt, isRight];
    });
    expect(asked).to.eql([
      ['Long lane. Eat every apple with 2 tiles.', false],
      ['First bite. Eat every apple with 2 tiles.', false],
    ]);
    expect(definition.showWork(match, english).source).to.match(/F 6\(F\).*Won with 3 tiles: 67%/s);
  });

  it('have a key on paper, for an author’s maps too', () => {
    const match = whole(programmed({ map: `E..o|${RING}` }));
    const key = definition.worksheet.exercises(match, english).map(({ answer }) => answer.source);
    expect(key.map((text, i) => runProgram(['E..o', RING][i], text).outcome)).to.eql([
      'won',
      'won',
    ]);
  });
});

describe('Snake’s twelve levels', () => {
  it('teach sequence, turning, repeating and nesting, in that order', () => {
    const depths = LEVELS.map(
      ({ solution }) => +/\d/.test(solution) + +/\d[FLR]*\d/.test(solution),
    );
    expect(depths.join('')).to.equal('000001111222');
  });

  for (const [index, { rows, solution }] of LEVELS.entries()) {
    it(`level ${index + 1} is won at its par, and by no shorter program`, () => {
      const map = rows.join('/');
      const par = countTiles(solution);
      expect(runProgram(map, writeProgram(solution))).to.include({ outcome: 'won', tiles: par });
      expect(countTiles(shortestProgram(startOn(map), par))).to.equal(par);
    });
  }
});
