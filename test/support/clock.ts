import sinon from 'sinon';

/** Gives each test of a suite a fake clock. `tick` moves it on and lets the game redraw. */
export function useFakeClock() {
  let clock;
  beforeEach(
    () => (clock = sinon.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] })),
  );
  afterEach(() => clock.restore());
  return async function tick(game, ms) {
    clock.tick(ms);
    await game.ready;
  };
}
