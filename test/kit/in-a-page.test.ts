// What a page's own form, database, style sheet and controls get of a game.
import { expect } from '@open-wc/testing';
import { createMatch } from '../../src/engine.js';
import { SumLevels } from '../../src/index.js';
import { playToEnd } from '../../src/testing/index.js';
import { control, find, findAll, isShown, part, status } from '../support/browser/sight.js';
import { create, heard, mount, play, reload, stage, wait } from '../support/browser/stage.js';

const RACE = { positions: '85 63', dice: '3 5' };
const [ROLL, WIN] = [{ type: 'roll' }, { type: 'operate', operator: 'multiply' }];
const primes = (attributes, parent?) => mount('avoid-primes', { ...RACE, ...attributes }, parent);
const reasons = (game) => heard(game, 'game-deal').map(({ reason }) => reason);

function recordAfter(moves, attributes = RACE) {
  const match = createMatch('avoid-primes', attributes);
  moves.forEach((move) => match.play(move));
  return match.save();
}

describe('a game in a form', () => {
  let form;
  beforeEach(() => (form = stage.appendChild(document.createElement('form'))));

  it('has its final record in the form by the time that game-end is heard', async () => {
    const game = await primes({ name: 'work', required: '' }, form);
    let seen;
    game.addEventListener(
      'game-end',
      () => (seen = [new FormData(form).get('work'), form.checkValidity()]),
    );
    await play(game, [ROLL, WIN]);
    expect(seen).to.eql([heard(game, 'game-end')[0].record, true]);
  });

  it('follows a name and `required` that are set later, as properties', async () => {
    const game = await primes({}, form);
    expect([[...new FormData(form)], form.checkValidity()]).to.eql([[], true]);
    Object.assign(game, { name: 'late', required: true });
    expect([[...new FormData(form)], game.checkValidity()]).to.eql([
      [['late', game.save()]],
      false,
    ]);
  });

  it('is left alone by a reset unless it has a name', async () => {
    const game = await primes({}, form);
    await play(game, [ROLL]);
    form.reset();
    expect(game.state.dice).to.eql([3, 5]);
  });

  it('takes no input, counts no time and is not sent while its fieldset is disabled', async () => {
    const fieldset = form.appendChild(document.createElement('fieldset'));
    const game = await primes({ name: 'work' }, fieldset);
    await play(game, [ROLL]);
    await wait(2000);
    fieldset.disabled = true;
    await wait(5000);
    expect([part(game, 'frame').inert, game.durationMs, [...new FormData(form)]]).to.eql([
      true,
      2000,
      [],
    ]);
    fieldset.disabled = false;
    await wait(1000);
    expect([part(game, 'frame').inert, game.durationMs]).to.eql([false, 3000]);
  });

  it('lets a subclass that was a form control already attach its internals', async () => {
    class Own extends SumLevels {
      static formAssociated = true;
      internals = this.attachInternals();
    }
    customElements.define('own-control', Own);
    expect((await mount('own-control', {}, form)).internals.form === form).to.equal(true);
  });
});

describe('`record`', () => {
  it('gives way to progress in storage, but not to a deal that nobody touched', async () => {
    const record = recordAfter([ROLL, WIN]);
    const untouched = await reload(await primes({ 'storage-key': 'a' }), { record });
    expect(untouched.result.winner).to.equal('green');

    const begun = await primes({ 'storage-key': 'b' });
    await play(begun, [ROLL]);
    const again = await reload(begun, { record });
    expect([again.state.dice, again.result]).to.eql([[3, 5], null]);
  });

  it('does nothing when it is the game’s own, however long ago that was saved', async () => {
    const game = await primes({});
    await play(game, [ROLL]);
    const record = game.save();
    await wait(9000);
    game.save();
    game.record = record;
    await game.ready;
    expect([reasons(game), game.durationMs, game.record]).to.eql([['new'], 9000, record]);
  });

  it('is loaded when it changes, together with any settings', async () => {
    const game = await primes({});
    Object.assign(game, { seed: 'next', record: recordAfter([ROLL], { ...RACE, seed: 'next' }) });
    await game.ready;
    expect([reasons(game), game.state.dice]).to.eql([
      ['new', 'load'],
      [3, 5],
    ]);
  });

  it('is named as the cause if it is bad, and the game is dealt as usual', async () => {
    const game = await primes({ record: 'garbage' });
    expect(heard(game, 'game-error').map(({ attribute }) => attribute)).to.eql(['record']);
    expect([reasons(game), game.error]).to.eql([['new'], null]);
  });

  it('outlasts a wrong attribute', async () => {
    const game = await primes({ record: recordAfter([ROLL]), theme: 'mauve' });
    game.theme = null;
    expect([game.state.dice, reasons(game)]).to.eql([[3, 5], ['load']]);
  });
});

describe('a game in a page’s own design', () => {
  const statesOf = (game) =>
    ['playing', 'over', 'won', 'error'].filter((name) => game.matches(`:state(${name})`));

  it('has custom states', async () => {
    const game = await primes({});
    expect(statesOf(game)).to.eql(['playing']);
    await play(game, [ROLL, WIN]);
    expect(statesOf(game)).to.eql(['over', 'won']);
    game.theme = 'mauve';
    await game.ready;
    expect(statesOf(game)).to.eql(['error']);
  });

  it('shows the page’s title in place of its own', async () => {
    const game = create('avoid-primes');
    game.innerHTML = '<b slot="title">Ours</b>';
    await stage.appendChild(game).ready;
    expect(isShown(game.firstElementChild)).to.equal(true);
    expect(part(game, 'title').contains(game.firstElementChild.assignedSlot)).to.equal(true);
  });

  it('takes the two colours', async () => {
    stage.style.cssText += '--game-on-accent: rgb(1, 2, 3); --game-error: rgb(4, 5, 6)';
    const [game, wrong] = [await primes({}), await primes({ theme: 'mauve' })];
    expect(getComputedStyle(part(game, 'primary')).color).to.equal('rgb(1, 2, 3)');
    expect(getComputedStyle(part(wrong, 'error')).borderTopColor).to.equal('rgb(4, 5, 6)');
  });

  it('leaves controls out and brings them back, with no new deal', async () => {
    const game = await primes({ without: 'New-Game, help' });
    await play(game, [ROLL, WIN]);
    const shown = () => findAll(game, '[part~=new-game], [part~=help]').filter(isShown).length;
    expect(shown()).to.equal(0);
    game.without = null;
    await game.ready;
    expect([shown(), reasons(game)]).to.eql([3, ['new']]);
  });

  it('keeps its status for a screen reader when it has no panel', async () => {
    const game = await primes({ without: 'panel' });
    await play(game, [ROLL]);
    expect(status(game)).to.include('rolled 3 and 5');
    expect(part(game, 'status').getBoundingClientRect().width).to.be.below(30);
    expect(isShown(find(game, '#roll'))).to.equal(false);
  });

  it('keeps its styles, lazy ones too, in another document and back', async () => {
    const game = await mount('color-race', { lab: '' });
    const lookOf = () =>
      findAll(game, '*')
        .map((node) => getComputedStyle(node).display)
        .join();
    const look = lookOf();
    const frame = stage.appendChild(
      Object.assign(document.createElement('iframe'), { width: 730, height: innerHeight }),
    );
    for (const parent of [frame.contentDocument.body, stage]) {
      await parent.appendChild(game).ready;
      expect(lookOf()).to.equal(look);
    }
  });
});

describe('`deal`', () => {
  it('has a daily’s date and number, as does its ending', async () => {
    const game = await mount('sudoku-board', { seed: 'daily', size: '4' });
    game.newGame();
    await playToEnd(game);
    const deal = { number: 1, date: '2030-03-14' };
    expect([game.deal, heard(game, 'game-end')[0].deal]).to.eql([deal, deal]);
    game.load(createMatch('sudoku-board', { seed: 'other', size: '4' }).save());
    expect(game.deal).to.eql({ number: 0, date: null });
  });
});

describe('the clock of a game in two tabs', () => {
  it('goes on in the second from where the first paused', async () => {
    const attributes = { 'storage-key': 'k', size: '4', seed: 'clock' };
    const [first, second] = [
      await mount('sudoku-board', attributes),
      await mount('sudoku-board', attributes),
    ];
    await play(first, [{ type: 'set', cell: first.state.cells.indexOf(0), value: 1 }]);
    dispatchEvent(new Event('storage'));
    await wait(20_000);
    control(first, 'Pause').click();
    dispatchEvent(new Event('storage'));
    await wait(0);
    await second.ready;
    expect([second.durationMs, part(second, 'timer').textContent.trim()]).to.eql([20_000, '0:20']);
  });
});
