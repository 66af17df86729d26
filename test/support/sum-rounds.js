// Plays Sum Levels' sums through `play`, on an element or on the engine's match.

const paths = ([level, ...rest]) =>
  level ? level.flatMap((_, index) => paths(rest).map((path) => [index, ...path])) : [[]];

function check(game, isRight) {
  const { levels, target } = game.state;
  const sumOf = (path) => path.reduce((total, index, level) => total + levels[level][index], 0);
  const path = paths(levels).find((path) => (sumOf(path) === target) === isRight);
  path.forEach((index, level) => game.play({ type: 'pick', level, index }));
  game.play({ type: 'check' });
}

/** One round for each character: `+` is right at once, and `-` is wrong and then right. */
export function playRounds(game, outcomes) {
  for (const outcome of outcomes) {
    game.play({ type: game.state.phase === 'idle' ? 'start' : 'next' });
    if (outcome === '-') {
      check(game, false);
      game.play({ type: 'oops' });
    }
    check(game, true);
  }
}
