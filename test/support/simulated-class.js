// A class of 28 who practise their tables for a week in the adaptive game, and save each result.
import { CATALOG } from '../../dist/games/catalog.js';
import { readAttributes } from '../../dist/kit/kernel/author-settings.js';
import { readDay, writeDay } from '../../dist/kit/kernel/days.js';
import { beginMatch } from '../../dist/kit/kernel/deal.js';
import { settled } from '../../dist/kit/kernel/game.js';
import { hash, Random } from '../../dist/kit/kernel/random.js';
import { handInLine } from '../../dist/runtime/hand-in/line.js';

export const CLASS_LIST = (
  'Ada Amir Ben Chloé Cleo Dara Eli Farah Finn Grace Hugo Imani Jörgen Jürgen Kai Lena Leo Maya ' +
  'Nia Noor Omar Priya Quinn Rosa Sam Tariq Yara Zoé'
).split(' ');

/** They never learn 7 × 8. */
export const STUCK = ['Ben', 'Dara', 'Finn', 'Imani', 'Jörgen', 'Leo', 'Noor', 'Rosa', 'Tariq'];
/** They begin the week not knowing it, and end it knowing it. */
const LEARNING = ['Ada', 'Hugo', 'Maya'];
/** They know less than half of their tables. */
const BEHIND = ['Finn', 'Rosa'];
/** The days, from 0, on which each was away. */
const AWAY = { Quinn: [0, 1, 2, 3, 4], Kai: [4], Yara: [2, 4], Eli: [1] };

const MONDAY = readDay('2026-12-14');
const ATTRIBUTES = { ask: 'result', adaptive: '', operation: 'multiply', tables: '6 7 8' };
const { game } = CATALOG['sum-levels'];
const settings = settled(game, readAttributes(game, ATTRIBUTES).settings, 0);

/** How many more times this pupil must be shown a fact before they know it. */
function sightingsNeeded(name, fact) {
  if (fact === '7×8') return STUCK.includes(name) ? Infinity : +LEARNING.includes(name);
  const chance = new Random(hash(name + fact)).below(100);
  if (BEHIND.includes(name)) return chance < 60 ? 9 : 0;
  return chance < (/^[6-9]×/.test(fact) ? 25 : 4) ? 3 : 0;
}

function weekOf(name) {
  const random = new Random(hash(name));
  const sightings = {};
  let knowledge = '';

  function playOn(day, deal) {
    const position = game.deal(settings, random, { knowledge, day }, deal);
    const match = beginMatch(game, settings, position, { key: hash(name), deal });
    const play = (move) => {
      knowledge = game.learning.learn({ knowledge, day }, match.play(move), settings);
    };
    while (!match.isOver) {
      play({ type: match.state.phase === 'idle' ? 'start' : 'next' });
      const [a, b] = match.state.levels.flat().sort((x, y) => x - y);
      const fact = `${a}×${b}`;
      if ((sightings[fact] ??= 0) < sightingsNeeded(name, fact))
        play({ type: 'answer', value: `${a * b + random.pick([-2, a, b])}` });
      sightings[fact]++;
      play({ type: 'answer', value: `${a * b}` });
    }
    match.saved.timePlayed = 90_000 + random.below(120_000);
    return match.save();
  }

  const days = [0, 1, 2, 3, 4].filter((day) => !AWAY[name]?.includes(day));
  return days.map((day, deal) => {
    const date = writeDay(MONDAY + day);
    const line = handInLine({ name, record: playOn(MONDAY + day, deal), date, title: 'Tables' });
    return [`${name}_${date}_Tables.txt`, `${line}\r\n`];
  });
}

/** The name and the text of each file that the class hands in. */
export const weekOfFiles = () => CLASS_LIST.flatMap(weekOf);
