/** The game at its start, in play and finished. The functions run in the page. */
export const scene = {
  attributes: { seed: 'newspaper', positions: '25 36', dice: '6 4, 2 5, 6 6, 1 3, 3 5' },
  play: (game) => {
    game.play({ type: 'roll' });
    game.play({ type: 'operate', operator: 'multiply' });
    game.play({ type: 'roll' });
  },
  finish: (game) => {
    for (const operator of ['sum', 'multiply', 'sum', 'multiply']) {
      game.play({ type: 'roll' });
      game.play({ type: 'operate', operator });
    }
  },
};
