import { hosted, type AnyGame } from '../kit/element/hosted.js';
import { openMatch } from '../kit/kernel/match.js';
import { playOneMove, playToEnd } from './play-to-end.js';
import { check, checkEqual, Trial, type Attributes } from './trial.js';

export interface ConformanceOptions {
  /** Those of a short game that takes at least two moves, and has no clock. */
  attributes?: Attributes;
  /** For a runner that has no globals of these names. */
  describe?: (title: string, declare: () => void) => unknown;
  it?: (title: string, test: () => Promise<void>) => unknown;
}

const NOT_MOVES = [undefined, null, 'roll', 7, [], {}, { type: 'dance?' }, { type: 'constructor' }];

const part = (game: AnyGame, name: string) => game.shadowRoot!.querySelector(`[part~="${name}"]`);
const isShown = (element: Element | null) => !!element?.getClientRects().length;

function vandalize(value: unknown): void {
  if (!value || typeof value !== 'object') return;
  for (const [key, inner] of Object.entries(value)) {
    vandalize(inner);
    Reflect.set(value, key, 'spoilt');
  }
}

/** Plays to the end, and calls back after each move. */
async function everyMove(game: AnyGame, afterMove: () => unknown): Promise<void> {
  const match = hosted(game).match!;
  while (!match.isOver) {
    await playOneMove(game);
    await afterMove();
  }
}

const TESTS: Record<string, (trial: Trial) => Promise<void>> = {
  async 'draws a board, a status and its rules'(trial) {
    const game = await trial.mount();
    checkEqual([game.error, game.result], [null, null], 'the error and the result');
    check(isShown(part(game, 'board')), 'an element with part="board" to be shown');
    check(part(game, 'status')?.textContent.trim(), 'the status to say what to do');
    (part(game, 'help') as HTMLElement).click();
    await game.ready;
    check(part(game, 'sheet')?.querySelector('li')?.textContent, 'How to play to list a rule');
  },

  async 'names every button, and leaves no placeholder in its words'(trial) {
    const game = await trial.mount();
    const inspect = async () => {
      await game.ready;
      const root = game.shadowRoot!;
      for (const button of root.querySelectorAll('button:enabled'))
        check(
          button.getAttribute('aria-label') ?? button.textContent.trim(),
          `a name on ${button.outerHTML}`,
        );
      const slip = /{\w+}|\bundefined\b|\bNaN\b|\[object /.exec(part(game, 'status')!.textContent);
      check(!slip, `no "${slip?.[0]}" in the status`);
    };
    await inspect();
    await everyMove(game, inspect);
  },

  async 'refuses what is not a move, and changes nothing'(trial) {
    const game = await trial.mount();
    const record = game.save();
    for (const move of NOT_MOVES)
      check(!game.play(move as never), `${JSON.stringify(move)} to be refused`);
    checkEqual(game.save(), record, 'the record');
    checkEqual(trial.eventTypes(game), ['game-deal'], 'the events');
  },

  async 'ends with a result, and then refuses every move'(trial) {
    const game = await trial.mount();
    const { success, score } = await playToEnd(game);
    const { game: rules, match } = hosted(game);
    check(typeof success === 'boolean', '`success` to be true or false');
    if (rules.isScored(match!.settings))
      check(score !== null && score >= 0 && score <= 1, `a score from 0 to 1, not ${score}`);
    else checkEqual(score, null, 'the score of a game that is not scored');
    check(!rules.moves.some((move) => game.play(move)), 'no move to be allowed after the end');
  },

  async 'tells a whole game in order, in plain data that leaves its shadow root'(trial) {
    const game = await trial.mount();
    await playToEnd(game);
    const events = trial.events(game);
    const common = events.map(({ type }) => type).filter((type) => type.startsWith('game-'));
    const moves = Array<string>(hosted(game).match!.moveCount).fill('game-move');
    checkEqual(common, ['game-deal', 'game-start', ...moves, 'game-end'], 'the events');
    for (const { type, bubbles, composed, detail } of events)
      check(bubbles && composed && detail.game === game.localName, `${type} to name its game`);
    const { result, deal, record } = events.at(-1)!.detail;
    checkEqual([result, deal, record], [game.result, game.deal, game.save()], 'the ending');
  },

  async 'never changes a position in place, nor lets a page change it'(trial) {
    const game = await trial.mount();
    const match = hosted(game).match!;
    const seen = new Map([[match.position, JSON.stringify(match.position)]]);
    await everyMove(game, () => {
      seen.set(match.position, JSON.stringify(match.position));
      vandalize([game.state, game.result, ...trial.events(game).map(({ detail }) => detail)]);
    });
    for (const [position, text] of seen)
      checkEqual(position, JSON.parse(text), 'an earlier position');
  },

  async 'saves a record at every move, from which it goes on as it was'(trial) {
    const [game, other] = [await trial.mount(), await trial.mount({}, {})];
    await everyMove(game, () => {
      // The shortest record holds the position alone, so it tries `pack` and `unpack`.
      for (const record of [game.save()!, game.save(1)!]) {
        check(/^[\w.]{1,4096}$/.test(record), 'a record of up to 4,096 letters, digits and dots');
        checkEqual(openMatch(hosted(game).game, record).state, game.state, 'the saved state');
      }
    });
    check(other.load(game.save()!), 'its own record to load');
    await other.ready;
    checkEqual([other.state, other.result], [game.state, game.result], 'the loaded game');
    check(!trial.eventTypes(other).includes('game-end'), 'no game-end for a game loaded finished');
  },

  async 'refuses a bad record with game-error, and changes nothing'(trial) {
    const game = await trial.mount();
    const record = game.save()!;
    trial.events(game);
    for (const bad of [record.slice(0, -3), record.replace(/^\d+/, '99'), '']) {
      check(!game.load(bad), `"${bad}" to be refused`);
      checkEqual(trial.eventTypes(game), ['game-error'], 'the events');
      checkEqual([game.save(), game.error], [record, null], 'the record and the error');
    }
  },

  async 'plays alike from one seed, and again after restart()'(trial) {
    const [game, twin] = [await trial.mount(), await trial.mount()];
    const dealt = game.state;
    // Penalties outlast a restart, so it comes before any can have been earned.
    await playOneMove(game);
    game.restart();
    await game.ready;
    checkEqual([game.state, game.deal!.number], [dealt, 0], 'the restarted game');
    await Promise.all([game, twin].map(playToEnd));
    checkEqual(twin.state, game.state, 'the end of a second game with this seed');
    game.newGame();
    await game.ready;
    checkEqual([game.result, game.deal!.number], [null, 1], 'the next game');
  },

  async 'names a wrong attribute, and goes on once it is put right'(trial) {
    const game = await trial.mount();
    await playOneMove(game);
    const { state } = game;
    game.setAttribute('theme', 'mauve');
    check(game.error?.includes('theme="mauve"'), 'the error to quote the attribute');
    game.removeAttribute('theme');
    checkEqual([game.error, game.state], [null, state], 'the corrected game');
  },

  async 'comes back from storage'(trial) {
    const game = await trial.mount({ 'storage-key': trial.key });
    while (hosted(game).match!.stage === 'dealt') await playOneMove(game);
    const { state } = game;
    game.remove();
    checkEqual((await trial.mount({ 'storage-key': trial.key })).state, state, 'the resumed game');
  },

  async 'begins from `record`, with no other deal first'(trial) {
    const game = await trial.mount();
    await playOneMove(game);
    const { state } = game;
    const resumed = await trial.mount({ record: game.save()! });
    const deals = trial.events(resumed).map(({ type, detail }) => [type, detail.reason]);
    checkEqual([deals, resumed.state], [[['game-deal', 'load']], state], 'the resumed game');
  },

  async 'is a form control, whose value is its record'(trial) {
    const game = await trial.mount({ name: 'work', required: '' });
    check(!trial.form.checkValidity(), 'an unfinished game to hold its form back');
    await playToEnd(game);
    check(trial.form.checkValidity(), 'a finished game to let its form go');
    checkEqual(new FormData(trial.form).get('work'), game.save(), 'the form’s value');
    trial.form.reset();
    checkEqual(game.result, null, 'the result after the form’s reset');
  },

  async 'goes without its panel, and can still be played'(trial) {
    const game = await trial.mount({ without: 'panel new-game' });
    const buttons = game.shadowRoot!.querySelectorAll('[part~="panel"] button, [part~="new-game"]');
    check(![...buttons].some(isShown), 'those controls to be hidden');
    check(
      isShown(part(game, 'board')) && isShown(part(game, 'status')),
      'the board and the status to stay',
    );
    await playToEnd(game);
  },

  async 'takes the keyboard with focus()'(trial) {
    const game = await trial.mount();
    game.focus();
    const focused = game.shadowRoot!.activeElement;
    check(focused && focused !== part(game, 'frame'), 'a control with the class `next` to have it');
  },
};

/** Declares the tests that every game must pass, with the `describe` and `it` of Mocha or its like. */
export function conformance(tag: string, options: ConformanceOptions = {}): void {
  const globals = globalThis as ConformanceOptions;
  const { attributes = {}, describe = globals.describe, it = globals.it } = options;
  if (!describe || !it)
    throw new TypeError('This runner has no global describe and it. Pass them as options.');
  const written = Object.entries(attributes).map(([name, text]) => ` ${name}="${text}"`);
  describe(`<${tag}${written.join('')}>`, () => {
    for (const [title, test] of Object.entries(TESTS)) {
      it(title, async () => {
        const trial = new Trial(tag, attributes);
        await test(trial).finally(() => trial.end());
      });
    }
  });
}
