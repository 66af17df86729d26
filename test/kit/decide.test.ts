import { expect } from '@open-wc/testing';
import { DAILY_GRACE_MS } from '../../src/kit/kernel/schedule.js';
import { decide } from '../../src/kit/session/decide.js';
import { gameToResume } from '../../src/kit/storage/kept-game.js';

const [SAME, REKEYED, OTHER] = ['same', 'same but for the key', 'different'];

describe('when the author’s settings change', () => {
  // prettier-ignore
  const table = [
    // what happened                                 status     in hand  last     kept   decision
    ['the page has just loaded',                     'idle',    OTHER,   OTHER,   false, 'deal'],
    ['the page has loaded, with a game in storage',  'idle',    OTHER,   OTHER,   true,  'resume'],
    ['the theme changed',                            'playing', SAME,    SAME,    false, 'go on'],
    ['an aid changed during a deal',                 'dealing', SAME,    OTHER,   false, 'go on'],
    ['an aid changed after a deal failed',           'failed',  SAME,    OTHER,   false, 'go on'],
    ['a typo was corrected',                         'blocked', OTHER,   SAME,    false, 'bring back'],
    ['impossible settings were taken back',          'failed',  OTHER,   SAME,    false, 'bring back'],
    ['a change was taken back during its deal',      'dealing', OTHER,   SAME,    false, 'bring back'],
    ['a typo was replaced by other settings',        'blocked', OTHER,   OTHER,   false, 'deal'],
    ['the size changed',                             'playing', OTHER,   OTHER,   false, 'deal'],
    ['the size changed to that of a kept game',      'playing', OTHER,   OTHER,   true,  'resume'],
    ['an unused storage key was added',              'playing', REKEYED, REKEYED, false, 'change key'],
    ['a key that has a game was added',              'playing', REKEYED, REKEYED, true,  'resume'],
    ['a key was added during a deal',                'dealing', REKEYED, OTHER,   false, 'deal'],
  ];
  for (const [event, status, inHand, lastPlayable, hasKeptGame, decision] of table) {
    it(`${event}: ${decision}`, () =>
      expect(decide({ status, inHand, lastPlayable, hasKeptGame })).to.equal(decision));
  }
});

describe('the game to resume', () => {
  const [TODAY, NOW] = [100, 1e9];
  const kept = (day, stage, age = 0) => ({ day, stage, playedAt: NOW - age });
  const [recent, old] = [DAILY_GRACE_MS - 1, DAILY_GRACE_MS];
  // prettier-ignore
  const table = [
    ['yesterday’s, if played within six hours',  [kept(99, 'begun', recent)],                       0],
    ['not yesterday’s after that',               [kept(99, 'begun', old)],                         -1],
    ['not yesterday’s once it is over',          [kept(99, 'over')],                               -1],
    ['not yesterday’s if it was never begun',    [kept(99, 'dealt')],                              -1],
    ['not one played in a clock’s far future',   [kept(200, 'begun', -100 * old)],                 -1],
    ['today’s, however it stands',               [kept(TODAY, 'over', old)],                        0],
    ['today’s, if the player went to it last',   [kept(99, 'begun'), kept(TODAY, 'dealt')],         1],
    ['yesterday’s, if they went to that last',   [kept(TODAY, 'begun'), kept(99, 'begun')],         1],
    ['today’s, once yesterday’s has gone cold',  [kept(TODAY, 'dealt'), kept(99, 'begun', old)],    0],
  ];
  for (const [title, games, index] of table)
    it(`is ${title}`, () => expect(gameToResume(games, TODAY, false, NOW)).to.equal(games[index]));

  it('is never another day’s when the author names the date', () =>
    expect(gameToResume([kept(99, 'begun')], TODAY, true, NOW)).to.equal(undefined));

  it('is an undated game of any age', () => {
    const game = kept(undefined, 'begun', 1000 * old);
    expect(gameToResume([game], undefined, false, NOW)).to.equal(game);
  });
});
