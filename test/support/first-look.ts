const times = (count, look) => Array.from({ length: count }, look).join(' ');

/** What a deal turns out to hold, as text, for a match or an element. It makes moves to find out. */
export const firstLook = {
  'avoid-primes': (game) =>
    times(6, () => {
      game.play({ type: 'roll' });
      const { dice } = game.state;
      game.play({ type: 'operate', operator: 'subtract' });
      return dice.join('');
    }),

  'color-race': (game) => times(8, () => game.play({ type: 'roll' }) && game.state.die),

  // The snake eats the first apple, which is in its way, and the second is the seed's.
  'snake-game': (game) => {
    while (!game.state.eaten) game.play({ type: 'step' });
    return Object.values(game.state.apple).join();
  },

  'sudoku-board': (game) => game.state.givens.join(''),

  'sum-levels': (game) => {
    game.play({ type: 'start' });
    return `${game.state.levels.join('; ')} = ${game.state.target}`;
  },
};
