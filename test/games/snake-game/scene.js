/** The game at its start, in play and finished. The functions run in the page. */
export const scene = {
  attributes: {
    seed: 'newspaper',
    rules: 'arcade',
    speed: '2000',
    snake: '9,5 8,5 7,5 7,6 7,7 7,8 6,8 5,8 4,8 3,8 3,7 3,6',
    apple: '11,5',
  },
  play: (game) => {
    const step = { type: 'step' };
    for (const move of [step, step, step, { type: 'turn', direction: 'south' }, step, step])
      game.play(move);
    game.start();
  },
  finish: (game) => {
    for (const direction of ['west', 'north']) game.play({ type: 'turn', direction });
    while (game.play({ type: 'step' }));
  },
};
