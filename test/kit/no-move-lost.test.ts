// Tabs share one storage key while settings and the clock change under them. The model is only a
// list of the notes that each puzzle has accepted, and every one of them must stay within reach.
import { expect } from '@open-wc/testing';
import { hosted } from '../../src/kit/element/hosted.js';
import { clock, mount, setAttributes, wait } from '../support/browser/stage.js';
import fc from 'fast-check';

const HOUR = 3_600_000;
const COMMON = { 'storage-key': 'model', size: '4' };
const SETUPS = [
  { seed: 'a', difficulty: 'easy' },
  { seed: 'b', difficulty: 'medium' },
  { seed: 'daily', difficulty: 'easy' },
];

const tab = fc.nat(2);
const step = fc.oneof(
  { weight: 8, arbitrary: fc.record({ act: fc.constant('move'), tab, pick: fc.nat() }) },
  { weight: 2, arbitrary: fc.record({ act: fc.constantFrom('reload', 'crash'), tab }) },
  { weight: 2, arbitrary: fc.record({ act: fc.constantFrom('click', 'reattach', 'typo'), tab }) },
  { weight: 2, arbitrary: fc.record({ act: fc.constant('setup'), tab, setup: fc.nat(2) }) },
  { weight: 1, arbitrary: fc.record({ act: fc.constant('broadcast') }) },
  {
    weight: 2,
    arbitrary: fc.record({ act: fc.constant('clock'), by: fc.constantFrom(1, 7, 13, 24, -3) }),
  },
);

const notesOf = ({ state }) =>
  state.notes.flatMap((notes, cell) => notes.map((n) => `${cell}:${n}`));
const attributesOf = (game) =>
  Object.fromEntries([...game.attributes].map((a) => [a.name, a.value]));

/** The attributes that reach this very game later, whatever the date is by then. */
function addressOf(game) {
  const { key } = hosted(game).match.saved;
  const kept = JSON.parse(localStorage['game-widgets:sudoku-board:model']);
  const date = kept.day && new Date(kept.day * 24 * HOUR).toISOString().slice(0, 10);
  return { key, attributes: { ...attributesOf(game), ...(date && { date }) } };
}

async function run(steps) {
  localStorage.clear();
  const accepted = new Map();
  const open = (attributes) => mount('sudoku-board', { ...COMMON, ...attributes });
  const tabs = [await open(SETUPS[0]), await open(SETUPS[0]), await open(SETUPS[2])];

  for (const { act, tab, pick, setup, by } of steps) {
    const game = tabs[tab];
    if (act === 'move') {
      // A stale tab does not know which notes are there already, so the model chooses a new one.
      const { key } = hosted(game).match.saved;
      const notes = accepted.get(key)?.notes ?? [];
      const free = game.state.givens
        .flatMap((given, cell) => (given ? [] : [1, 2, 3, 4].map((n) => `${cell}:${n}`)))
        .filter((note) => !notes.includes(note));
      const note = free[pick % free.length];
      const [cell, value] = note.split(':').map(Number);
      expect(game.play({ type: 'note', cell, value })).to.equal(true);
      accepted.set(key, { ...addressOf(game), notes: [...notes, note] });
      expect(notesOf(game)).to.have.members([...notes, note]);
    } else if (act === 'reload' || act === 'crash') {
      // A crash leaves the old page no moment to store anything.
      if (act === 'reload') dispatchEvent(new Event('pagehide'));
      const stored = { ...localStorage };
      game.remove();
      Object.assign(localStorage, stored);
      tabs[tab] = await open(attributesOf(game));
    } else if (act === 'typo') {
      game.setAttribute('theme', 'sepia');
      await game.ready;
      game.removeAttribute('theme');
    } else if (act === 'click') game.focus();
    else if (act === 'reattach') game.parentNode.append(game);
    else if (act === 'setup') setAttributes(game, SETUPS[setup]);
    else if (act === 'broadcast') dispatchEvent(new StorageEvent('storage'));
    else clock.setSystemTime(Date.now() + by * HOUR);
    await wait(10);
    await Promise.all(tabs.map(({ ready }) => ready));
  }

  for (const game of tabs) game.remove();
  clock.setSystemTime(Date.now() + 1000 * HOUR);
  for (const { attributes, notes } of accepted.values()) {
    const game = await open(attributes);
    expect(notesOf(game), JSON.stringify(attributes)).to.have.members(notes);
    game.remove();
  }
}

it('loses no accepted move to reloads, tabs, setting changes or the clock', () =>
  fc.assert(fc.asyncProperty(fc.array(step, { maxLength: 30, size: 'max' }), run), {
    seed: 2026,
    numRuns: 30,
  }));
