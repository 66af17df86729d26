// Each game at its start, in play and finished. These functions run in the page.

export const SCENES = {
  'avoid-primes': {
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
  },
  'color-race': {
    attributes: { seed: 'newspaper', dice: '3 5 2 1 4 5' },
    play: (game) => {
      for (let i = 0; i < 6; i++) game.play({ type: 'roll' });
    },
    finish: (game) => {
      while (game.play({ type: 'roll' }));
    },
  },
  'snake-game': {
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
  },
  'sudoku-board': {
    attributes: { seed: 'newspaper' },
    play: (game) => {
      const place = () => {
        game.play({ type: 'hint' });
        game.play({ type: 'set', ...game.state.hint });
      };
      for (let i = 0; i < 6; i++) place();
      game.play({ type: 'fill-notes' });
    },
    finish: (game) => {
      // Each cell gets its one possible digit, so this needs no more hints.
      while (!game.result) {
        game.play({ type: 'fill-notes' });
        const cell = game.state.notes.findIndex((notes) => notes.length === 1);
        if (cell < 0) game.play({ type: 'hint' });
        game.play({
          type: 'set',
          ...(game.state.hint ?? { cell, value: game.state.notes[cell][0] }),
        });
      }
    },
  },
  'sum-levels': {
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
  },
};
