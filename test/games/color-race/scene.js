/** The game at its start, in play and finished. The functions run in the page. */
export const scene = {
  attributes: { seed: 'newspaper', dice: '3 5 2 1 4 5' },
  play: (game) => {
    for (let i = 0; i < 6; i++) game.play({ type: 'roll' });
  },
  finish: (game) => {
    while (game.play({ type: 'roll' }));
  },
};
