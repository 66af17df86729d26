// A pupil who knows the times tables but for a few facts, and needs three sightings of each of those.

const SIGHTINGS = 3;

/** Such as `7×8`. */
const factAsked = ({ levels }) =>
  levels
    .flat()
    .sort((a, b) => a - b)
    .join('×');

/** How many questions of Sum Levels it takes the pupil to learn the `unknown` facts. */
export function questionsToLearn({ game, settings, random, unknown, gamesADay = 1 }) {
  const sightingsLeft = new Map(unknown.map((fact) => [fact, SIGHTINGS]));
  const learner = { knowledge: '', day: 0 };
  let position;
  function play(move) {
    const turn = { move, before: position, after: game.play(position, move, settings) };
    if (settings.adaptive) learner.knowledge = game.learning.learn(learner, turn, settings);
    position = turn.after;
  }

  for (let asked = 0; ; asked++) {
    if (!sightingsLeft.size) return asked;
    if (asked % settings.rounds) play({ type: 'next' });
    else {
      learner.day = Math.floor(asked / settings.rounds / gamesADay);
      // Every game needs a random state of its own.
      random.below(2);
      position = game.deal(settings, random, learner, 0);
      play({ type: 'start' });
    }
    const fact = factAsked(position);
    const left = sightingsLeft.get(fact);
    if (left) play({ type: 'answer', value: '0' });
    play({ type: 'answer', value: `${position.target}` });
    if (left > 1) sightingsLeft.set(fact, left - 1);
    else sightingsLeft.delete(fact);
  }
}

/** The 66 facts from 2 × 2 to 12 × 12. */
const FACTS = Array.from({ length: 11 }, (_, i) => i + 2).flatMap((larger, i, all) =>
  all.slice(0, i + 1).map((other) => `${other}×${larger}`),
);

/** Ways to choose a pupil's 8 unknown facts. */
export const UNKNOWN = {
  'Any 8 facts'(random) {
    const left = [...FACTS];
    return Array.from({ length: 8 }, () => left.splice(random.below(left.length), 1)[0]);
  },
  '8 hard facts': () => ['6×7', '6×8', '7×8', '7×9', '8×9', '7×12', '8×12', '11×12'],
};

export const TABLES = { ask: 'result', operation: 'multiply', min: '2', max: '12', rounds: '20' };
