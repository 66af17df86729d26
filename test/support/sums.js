// Playing Sum Levels to a chosen score, in any page.

/** Five rounds, so that each miss costs 20 points. */
export const FIVE_SUMS = { tag: 'sum-levels', attributes: { rounds: '5', max: '9' } };

/** Plays rounds through the API, to the end unless told otherwise. The first `misses` begin wrong. */
export const playSums = (game, { misses = 0, rounds = Infinity } = {}) =>
  game.evaluate(
    (element, [misses, rounds]) => {
      for (let round = 0; round < rounds && !element.result; round++) {
        if (!element.play({ type: 'start' })) element.play({ type: 'next' });
        const { levels, target } = element.state;
        const paths = levels.reduce(
          (paths, level) => paths.flatMap((path) => level.map((_, i) => [...path, i])),
          [[]],
        );
        const isRight = (path) =>
          path.reduce((sum, i, level) => sum + levels[level][i], 0) === target;
        const answer = (path) => {
          path.forEach((index, level) => element.play({ type: 'pick', level, index }));
          element.play({ type: 'check' });
        };
        if (round < misses) {
          answer(paths.find((path) => !isRight(path)));
          element.play({ type: 'oops' });
        }
        answer(paths.find(isRight));
      }
    },
    [misses, rounds],
  );

/** Five rounds of tables that follow what the player knows. */
export const FACTS = {
  tag: 'sum-levels',
  attributes: { ask: 'result', adaptive: '', operation: 'multiply', rounds: '5' },
};

/** As `playSums`, for typed products. */
export const playFacts = (game, { misses = 0, rounds = Infinity } = {}) =>
  game.evaluate(
    (element, [misses, rounds]) => {
      for (let round = 0; round < rounds && !element.result; round++) {
        if (!element.play({ type: 'start' })) element.play({ type: 'next' });
        const [[first], [second]] = element.state.levels;
        if (round < misses) element.play({ type: 'answer', value: '999' });
        element.play({ type: 'answer', value: `${first * second}` });
      }
    },
    [misses, rounds],
  );
