import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { hash } from '../../src/kit/kernel/random.js';
import { createMatch, loadMatch } from '../../src/engine.js';
import { TAGS } from '../../src/games/catalog.js';
import { handInLine } from '../../src/runtime/hand-in/line.js';
import { parseHandIns } from '../../src/tools/hand-ins/read.js';
import { holds } from '../support/property.js';

const NAMES = ['Sara 2', `="a" 'b' <i> & </script> ]`, 'علی‌رضا ۴', 'Zoé | 4B', 'a_b\\c'];
const CLASS = NAMES.map((name, i) => ({
  name,
  record: createMatch(TAGS[i], { seed: 'a' }).save(),
}));
const [SARA, , ALI] = CLASS;

const chop = (text, width, glue) => text.match(new RegExp(`.{1,${width}}`, 'g')).join(glue);
const inRecord = (change) => (pupil) => handInLine({ ...pupil, record: change(pupil.record) });

const quoted = (text) => `"${text.replaceAll('"', '""')}"`;
const csv = (rows, delimiter = ',') =>
  rows.map((row) => row.map(quoted).join(delimiter)).join('\r\n');

describe('a class’s hand-ins', () => {
  const journeys = {
    'one to a line': handInLine,
    'greetings and signatures': (pupil) =>
      `Hello,\r\n\r\n${handInLine(pupil)}\r\nThanks\r\n-- \r\nMe`,
    'a chat’s times and senders': (pupil) => `[12:01, 1.2.2030] +33 1: "${handInLine(pupil)}".`,
    'wrapping and quoting': (pupil) =>
      `> > game-widgets |\n> > ${pupil.name} |\n> > ${chop(pupil.record, 11, '\r\n> > ')}`,
    'soft line breaks': inRecord((record) => chop(record, 30, '=\r\n')),
    'invisible break points': inRecord((record) => `\u200e${chop(record, 9, '\u200b\u00ad')}`),
    'Markdown’s escapes': inRecord((record) => `\`${record.replace('_', '\\_')}\``),
    'a capital letter and hard spaces': (pupil) =>
      handInLine(pupil).replace('g', 'G').replaceAll(' ', '\u00a0'),
    'a teacher’s own table': ({ name, record }) => `${name}\t${record}`,
    'a table with the names last': ({ name, record }) => `${record}\t${name}`,
    'a table with times': ({ name, record }) => `2030/03/14 10:15:00\t${name}\t${record}`,
    'a quoted CSV': ({ name, record }) => csv([[name, record]]),
    'a quoted CSV with the names last': ({ name, record }) => csv([[record, name]], ';'),
    'whole lines in a quoted CSV': (pupil) => csv([['14.03.2030', handInLine(pupil)]]),
    'a break at the marker’s hyphen': (pupil) => `> ${handInLine(pupil).replace('-', '-\r\n> ')}`,
    'a reply that quotes them': (pupil) =>
      `${handInLine(pupil)}\nWell done!\n> ${handInLine(pupil)}\n> > ${handInLine(pupil).slice(0, -12)}...`,
    attachments: (pupil) => `${handInLine(pupil)}\nAttachment: week1.my_work.pdf\n2.my_sums.v2.png`,
    'a list of names and records in turn': ({ name, record }) => `${name}\n${record}`,
    'names on lines of their own': ({ name, record }) => `${name}:\n${record}\n`,
  };
  for (const [journey, write] of Object.entries(journeys)) {
    it(`survive ${journey}`, () => {
      expect(parseHandIns(CLASS.map(write).join('\n'))).to.deep.equal(CLASS);
    });
  }

  it('survive being run together', () => {
    expect(parseHandIns(CLASS.map(handInLine).join(''))).to.deep.equal(CLASS);
  });

  it('keep a pupil whose record is cut short or lost, and everyone after', () => {
    const cut = { name: 'Cut', record: SARA.record.slice(0, -9) };
    const lost = { name: 'Lost', record: '' };
    const pupils = [cut, lost, ALI, lost];
    expect(parseHandIns(pupils.map(handInLine).join('\n'))).to.deep.equal(pupils);
    expect(() => loadMatch(cut.record)).to.throw('damaged or cut short');
  });

  it('list a record from a newer version, so that the teacher is told', () => {
    const [{ record }] = parseHandIns(
      handInLine({ name: 'New', record: `9${SARA.record.slice(1)}` }),
    );
    expect(() => loadMatch(record)).to.throw('newer version');
  });

  it('carry any name', () => {
    holds([fc.string({ unit: 'grapheme-composite', maxLength: 80 })], (typed) => {
      const name = typed.replace(/\s+/g, ' ').trim();
      const pupils = [{ ...SARA, name }, ALI];
      expect(parseHandIns(pupils.map(handInLine).join('\n'))).to.deep.equal(pupils);
    });
  });

  it('are none in other text', () => {
    expect(parseHandIns('Sorry, see 1.2 on page 3.')).to.deep.equal([]);
  });

  it('keep the date and the title of a saved file, even where files were joined', () => {
    const saved = CLASS.map((pupil) => ({
      ...pupil,
      date: '2026-12-24',
      title: 'Tables | week 3',
    }));
    for (const glue of ['\r\n', ''])
      expect(parseHandIns(saved.map(handInLine).join(glue))).to.deep.equal(saved);
  });

  it('count a result that is saved again on a later day once, on its first day', () => {
    const [first, again] = ['2026-12-24', '2026-12-25'].map((date) => ({ ...SARA, date }));
    expect(parseHandIns([SARA, again, first].map(handInLine).join('\n'))).to.deep.equal([first]);
  });
});

describe('whose a record is', () => {
  const [A, B] = CLASS.map(({ record }) => record);
  const namesIn = (text) => parseHandIns(text).map(({ name, record }) => [name, record]);
  // prettier-ignore
  const cases = {
    'a line with no record above another pupil’s row': [`game-widgets | Ana |\nBen: ${A}`, [['Ana', ''], ['Ben', A]]],
    'the same, run together': [`game-widgets | Ana | Ben: ${A}`, [['Ana', ''], ['Ben', A]]],
    'the same, with a bar in the row': [`game-widgets | Ana |\nBen | ${A}`, [['Ana', ''], ['Ben', A]]],
    'the same, with the name last': [`game-widgets | Ana |\n${A}\tBen`, [['Ana', ''], ['Ben', A]]],
    'a record far below a line with none': [`game-widgets | Ana |\n\n\n\n${A}`, [['Ana', ''], ['', A]]],
    'names signed under their records': [`${A}\nAna\n${B}\nBen`, [['', A], ['', B]]],
    'a greeting above a record': [`Hello\n${A}\nAna`, [['', A]]],
    'words after a record': [`${A} thanks`, [['', A]]],
    'a quotation under its heading': [`Ben wrote:\n> ${A}`, [['', A]]],
    'numbered rows': [`1\t${A}\tAna\n2\t${B}\tBen`, [['Ana', A], ['Ben', B]]],
    'a name with a comma': [`Hello, all\nDoe, Jane: ${A}`, [['Doe, Jane', A]]],
    'a name wrapped at its hyphen': [`game-widgets | Anne-\r\nMarie Roy | ${A}`, [['Anne-Marie Roy', A]]],
    'a name that only looks encoded': [`game-widgets | 4B=41 | ${A}`, [['4B=41', A]]],
    'one record from two pupils': [`Ana: ${A}\nBen: ${A}`, [['Ana', A], ['Ben', A]]],
  };
  for (const [title, [text, expected]] of Object.entries(cases))
    it(`is not guessed from ${title}`, () => expect(namesIn(text)).to.eql(expected));

  it('is found for a game whose tag has digits or more hyphens', () => {
    for (const body of ['1.game_2048.0.0.0', '1.tic_tac_toe.0.0.0']) {
      const pupil = { name: 'Ana', record: `${body}.${hash(body).toString(36)}` };
      expect(parseHandIns(handInLine(pupil))).to.eql([pupil]);
    }
  });
});
