/** The game at its start, in play and finished. The functions run in the page. */
export const scene = {
  attributes: { seed: 'newspaper', numbers: '1 2 3; 2 3 1; 3 1 2', target: '8' },
  play: (game) => {
    game.play({ type: 'start' });
    game.play({ type: 'pick', level: 0, index: 2 });
    game.play({ type: 'pick', level: 1, index: 1 });
  },
  finish: (game) => {
    game.play({ type: 'pick', level: 2, index: 2 });
    game.play({ type: 'check' });
  },
};
