import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { createMatch, loadMatch } from '../../src/engine.js';
import { TAGS } from '../../src/games/catalog.js';
import { handInLine, MAX_PASTE_LENGTH, parseHandIns } from '../../src/hosts/hand-in.js';
import { holds } from '../support/property.js';

const NAMES = ['Sara 2', `="a" 'b' <i> & </script> ]`, 'علی‌رضا ۴', 'Zoé | 4B', 'a_b\\c'];
const CLASS = TAGS.map((tag, i) => ({
  name: NAMES[i],
  record: createMatch(tag, { seed: 'a' }).save(),
}));
const [SARA, , ALI] = CLASS;

const chop = (text, width, glue) => text.match(new RegExp(`.{1,${width}}`, 'g')).join(glue);
const inRecord = (change) => (pupil) => handInLine({ ...pupil, record: change(pupil.record) });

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
      handInLine({ name: 'New', record: `2${SARA.record.slice(1)}` }),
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

  it('are none in other text, and are refused past the limit', () => {
    expect(parseHandIns('Sorry, see 1.2 on page 3.')).to.deep.equal([]);
    expect(() => parseHandIns(' '.repeat(MAX_PASTE_LENGTH + 1))).to.throw('2,000,000 characters');
  });
});
