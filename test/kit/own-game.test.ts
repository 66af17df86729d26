// What the kit gives to a game with typed answers and a memory of its player.
import { expect } from '@open-wc/testing';
import { html } from 'lit';
import { hosted } from '../../src/kit/element/hosted.js';
import { defineGame, GameElement, openMatch, seed, textsOf } from '../../src/kit/index.js';
import { Localize } from '../../src/kit/kernel/localize.js';
import { keyForPlayer } from '../../src/kit/storage/knowledge.js';
import { conformance } from '../../src/testing/index.js';
import { heard, mount, play } from '../support/browser/stage.js';

/** Say "yes" twice. It remembers the longest word that it has been told. */
const game = {
  tag: 'say-yes',
  settings: { seed },
  moves: [{ type: 'pass' }, { type: 'say', word: '' }],
  payloads: { say: { field: 'word', maxLength: 12 } },
  events: [],
  deal: (_settings, _random, { knowledge }) => ({
    said: 0,
    known: knowledge.length,
    penalties: [0],
  }),
  play: (position, { word }) =>
    word === 'yes'
      ? { ...position, said: position.said + 1 }
      : { ...position, penalties: [position.penalties[0] + 1] },
  bestMove: () => ({ type: 'say', word: 'yes' }),
  isOver: ({ said }) => said === 2,
  isScored: () => true,
  result: ({ penalties }) => ({ success: true, score: 1 / (1 + penalties[0]) }),
  state: (position) => position,
  pack: ({ said, known, penalties }) => [said, known, ...penalties],
  unpack: (reader) => ({ said: reader.next(2), known: reader.next(), penalties: [reader.next()] }),
  penaltyNames: () => ['the same in every deal'],
  allowsFreshTry: () => true,
  learning: {
    isOn: ({ seed }) => seed === null,
    learn: ({ knowledge }, { move }) => game.learning.merge(knowledge, move.word ?? ''),
    merge: (a, b) => (b.length > a.length ? b : a),
  },
};

class SayYes extends GameElement {
  static game = game;
  static messages = textsOf('say-yes', { title: 'Say yes', rules: 'Say it twice.' });

  view() {
    return { board: html`<button part="board" class="next">Yes</button>`, status: ['Say yes.'] };
  }
}
defineGame(SayYes);

const say = (word) => ({ type: 'say', word });

conformance('say-yes');

describe('a move with a payload', () => {
  it('is saved as format 2 and replayed as it was typed, while other records stay format 1', async () => {
    const element = await mount('say-yes');
    await play(element, [{ type: 'pass' }]);
    expect(element.save()).to.match(/^1\./);
    const words = ['', '1.5 <b>', 'بله 🙂'];
    await play(element, words.map(say));
    expect(element.save()).to.match(/^2\.[\w.]+$/);
    const turns = [...openMatch(game, element.save()).turns()];
    expect(turns.map(({ move }) => move.word)).to.eql([undefined, ...words]);
    expect(heard(element, 'game-move').at(-1).move).to.eql(say('بله 🙂'));
  });

  it('is refused if that is too long or is no text', async () => {
    const element = await mount('say-yes');
    for (const word of ['x'.repeat(13), 7, undefined, ['yes']])
      expect(element.play(say(word))).to.equal(false);
  });

  it('never makes a record too long, or loses the position', async () => {
    const element = await mount('say-yes');
    await play(element, Array(300).fill(say('twelve chars')));
    expect(element.save().length).to.be.at.most(4096);
    expect(openMatch(game, element.save()).state).to.eql(element.state);
  });
});

describe('what a player knows', () => {
  const knownUnder = async (key?) =>
    (await mount('say-yes', key && { 'storage-key': key })).state.known;

  it('is shared by every game that keeps progress, but not with another player', async () => {
    await play(await mount('say-yes', { 'storage-key': 'monday' }), [say('maybe')]);
    await play(await mount('say-yes', { 'storage-key': keyForPlayer('A/b', 'monday') }), [
      say('no'),
    ]);
    const keys = [
      'tuesday',
      keyForPlayer('A/b', 'lesson/2'),
      keyForPlayer('A', 'monday'),
      undefined,
    ];
    expect(await Promise.all(keys.map(knownUnder))).to.eql([5, 2, 0, 0]);
  });

  it('comes from a host in time for the first move, and disturbs no game under way', async () => {
    const element = await mount('say-yes');
    hosted(element).knowledge = 'four';
    await play(element, [say('yes')]);
    hosted(element).knowledge = 'seven…7';
    expect(element.state).to.include({ known: 4, said: 1 });
  });
});

describe('another try', () => {
  async function penaltiesAfter(moves, offersRetry) {
    const element = await mount('say-yes', { seed: 'try' });
    hosted(element).offersRetry = offersRetry;
    await play(element, moves.map(say));
    element.newGame();
    return element.state.penalties[0];
  }

  it('is fresh only where it is offered, and only after a finish', async () => {
    expect(await penaltiesAfter(['no', 'yes', 'yes'], true)).to.equal(0);
    expect(await penaltiesAfter(['no', 'yes', 'yes'], false)).to.equal(1);
    expect(await penaltiesAfter(['no', 'yes'], true)).to.equal(1);
  });
});

it('a score is never shown on the wrong side of a pass mark, or of 100', () => {
  const shown = [
    [0.786, 79],
    [0.786, 70],
    [2 / 3, 67],
    [0.7896, 79],
    [0.996, null],
    [0.794, 79.2],
    [0.29, 29],
  ].map(([score, mark]) => new Localize().score(score, mark));
  expect(shown).to.eql(['78.6%', '79%', '66.7%', '78.96%', '99.6%', '79.4%', '29%']);
});
