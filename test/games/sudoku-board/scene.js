/** The game at its start, in play and finished. The functions run in the page. */
export const scene = {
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
};
