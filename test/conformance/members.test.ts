import { expect } from '@open-wc/testing';
import { createMatch, loadMatch } from '../../src/engine.js';
import { TAGS } from '../../src/games/catalog.js';
import { conformance } from '../../src/testing/index.js';
import { focused, isUsable, part, wording } from '../support/browser/sight.js';
import { create, heard, mount, play, stage, wait } from '../support/browser/stage.js';
import { eachGame, GAMES } from './games.js';

function vandalize(value) {
  if (!value || typeof value !== 'object') return;
  for (const key of Object.keys(value)) {
    vandalize(value[key]);
    Reflect.set(value, key, 'spoilt');
  }
}

it('has a fixture for every game', () => {
  expect(GAMES.map(({ tag }) => tag)).to.have.members(TAGS);
});

eachGame('as the kit asks', ({ tag, short, activities = [] }) => {
  for (const attributes of [short, ...activities]) conformance(tag, { attributes });
});

eachGame('members', ({ tag, short, moves, shuffle, automatic }) => {
  it('has its board drawn once it is ready', async () => {
    const game = await mount(tag);
    expect(part(game, 'board').getBoundingClientRect().height).to.be.above(100);
    expect([game.error, game.result]).to.eql([null, null]);
  });

  it('gives its state as plain JSON, the same as the engine’s at every move', async () => {
    const attributes = { ...short, seed: 'members' };
    const game = await mount(tag, attributes);
    const match = createMatch(tag, attributes);
    for (const move of moves) {
      expect(game.result).to.equal(null);
      expect([game.play(move), match.play(move)]).to.eql([true, true]);
      expect(game.state).to.eql(JSON.parse(JSON.stringify(match.state)));
    }
    expect(game.result).to.eql(match.result);
    expect(game.result.success).to.equal(true);
    expect(game.result.score).to.satisfy((score) => score === null || (score >= 0 && score <= 1));
  });

  it('cannot be changed through its state, result, properties or events', async () => {
    const attributes = { ...short, seed: 'members' };
    const [game, twin] = [await mount(tag, attributes), await mount(tag, attributes)];
    for (const move of moves) {
      for (const name in attributes) vandalize(game[name]);
      vandalize([game.state, ...game.heard.map(({ detail }) => detail)]);
      await play(game, [move]);
      await play(twin, [move]);
    }
    vandalize([game.result, ...heard(game, 'game-end')]);
    expect([game.state, game.result, game.save()]).to.eql([twin.state, twin.result, twin.save()]);
  });

  if (automatic?.by === 'computer') {
    it('refuses a move on the computer’s turn', async () => {
      const game = await mount(tag, automatic.attributes);
      automatic.begin(game);
      const { state } = game;
      expect(game.play(moves[0])).to.equal(false);
      expect(game.state).to.eql(state);
    });
  }

  it('continues a saved game in another element, its settings included', async () => {
    const [first, second] = [await mount(tag, short), await mount(tag)];
    await play(first, moves.slice(0, 2));
    expect(first.save()).to.match(/^[\w.]{1,4096}$/);
    expect(second.load(first.save())).to.equal(true);
    expect(second.state).to.eql(first.state);
    expect(second.getAttributeNames()).to.eql([]);
    for (const game of [first, second]) await play(game, moves.slice(2));
    expect(second.result).to.eql(first.result);
    expect(loadMatch(second.save()).result).to.eql(first.result);
  });

  it('refuses a bad record with game-error, and changes nothing', async () => {
    const game = await mount(tag, short);
    await play(game, moves.slice(0, 1));
    const record = game.save();
    const foreign = createMatch(
      TAGS.find((other) => other !== tag),
      {},
    ).save();
    const shown = wording(game);
    for (const [bad, cause] of [
      [record.slice(0, -3), /damaged|cut short/],
      [record.replace(/^\d+/, '99'), /newer version/],
      [foreign, /another game/],
      ['', /damaged/],
      [null, /damaged/],
    ]) {
      game.heard.length = 0;
      expect(game.load(bad)).to.equal(false);
      await game.ready;
      expect(game.heard.map(({ type }) => type)).to.eql(['game-error']);
      expect(game.heard[0].detail.message).to.match(cause);
      expect([game.save(), game.error, wording(game)]).to.eql([record, null, shown]);
    }
  });

  it('deals the same again on restart(), and something else on newGame()', async () => {
    const game = await mount(tag, { seed: 'members' });
    const run = async (deal) => {
      deal();
      await game.ready;
      const states = [game.state];
      for (const move of shuffle) states.push(game.play(move) && game.state);
      return states;
    };
    const first = await run(() => {});
    expect(await run(() => game.restart())).to.eql(first);
    const second = await run(() => game.newGame());
    expect(second).not.to.eql(first);
    expect(await run(() => game.restart())).to.eql(second);
  });

  it('has no state, record or moves while it is dealing', async () => {
    const game = stage.appendChild(create(tag));
    const early = [game.state, game.save()];
    // Only a slow deal is still on its way; a quick one must be whole at once.
    if (early[0] === null) expect([early[1], game.play(shuffle[0])]).to.eql([null, false]);
    await game.ready;
    if (early[0] !== null) expect([game.state, game.save()]).to.eql(early);
    expect(game.play(shuffle[0])).to.equal(true);
  });

  it('puts the keyboard on the game with focus(), even before it is ready', async () => {
    const game = stage.appendChild(create(tag));
    game.focus();
    await game.ready;
    expect(document.activeElement === game).to.equal(true);
    expect(isUsable(focused(game))).to.equal(true);
  });
});

eachGame('events', ({ tag, short, turns, moves, automatic }) => {
  const types = (game) => game.heard.splice(0).map(({ type }) => type);

  it('tells a whole game in order, with the end once and last', async () => {
    const game = await mount(tag, short);
    expect(types(game)).to.eql(['game-deal']);
    for (const [i, { move, events }] of turns.entries()) {
      await play(game, [move]);
      expect(heard(game, 'game-move')).to.eql([
        { game: tag, move, by: 'player', state: game.state },
      ]);
      const [start, end] = [i ? [] : ['game-start'], i < turns.length - 1 ? [] : ['game-end']];
      expect(types(game)).to.eql([...start, 'game-move', ...events, ...end]);
    }
    await wait(10_000);
    expect(types(game)).to.eql([]);
  });

  it('ends with the result, the record and the time really played', async () => {
    const game = await mount(tag, short);
    await wait(60_000);
    await play(game, moves.slice(0, 1));
    await wait(4000);
    await play(game, moves.slice(1));
    expect(heard(game, 'game-end')).to.eql([
      {
        game: tag,
        result: game.result,
        deal: { number: 0, date: null },
        durationMs: 4000,
        record: game.save(),
      },
    ]);
  });

  it('gives the reason and the state of each deal', async () => {
    const game = await mount(tag, short);
    const deals = {
      restart: () => game.restart(),
      new: () => game.newGame(),
      load: () => game.load(game.save()),
      settings: () => game.setAttribute('seed', 'other'),
    };
    expect(heard(game, 'game-deal')).to.eql([{ game: tag, reason: 'new', state: game.state }]);
    for (const [reason, deal] of Object.entries(deals)) {
      game.heard.length = 0;
      deal();
      await game.ready;
      expect(game.heard.map(({ detail }) => detail)).to.eql([
        { game: tag, reason, state: game.state },
      ]);
    }
  });

  it('does not end a game that is abandoned or loaded finished', async () => {
    const [finished, game] = [await mount(tag, short), await mount(tag, short)];
    await play(finished, moves);
    await play(game, moves.slice(0, 1));
    game.newGame();
    game.load(finished.save());
    await wait(10_000);
    expect(game.result).to.eql(finished.result);
    expect(heard(game, 'game-end')).to.eql([]);
  });

  it('starts each game once, and not again when it is loaded', async () => {
    const game = await mount(tag, short);
    await play(game, moves.slice(0, 1));
    game.load(game.save());
    await play(game, moves.slice(1));
    expect(heard(game, 'game-start')).to.have.length(1);
    game.restart();
    await play(game, moves);
    expect([heard(game, 'game-start').length, heard(game, 'game-end').length]).to.eql([2, 2]);
  });

  it('keeps the order for every listener when one of them moves and deals', async () => {
    const game = await mount(tag, short);
    const [rest, order] = [moves.slice(1), []];
    game.addEventListener('game-move', () => rest.length && game.play(rest.shift()));
    game.addEventListener('game-end', () => game.newGame());
    for (const type of ['game-move', 'game-end', 'game-deal'])
      stage.addEventListener(type, ({ detail }) => order.push(detail.move ?? type));
    await play(game, moves.slice(0, 1));
    expect(order).to.eql([...moves, 'game-end', 'game-deal']);
  });

  if (automatic) {
    it(`says that its own moves are by the ${automatic.by}`, async () => {
      const game = await mount(tag, automatic.attributes);
      automatic.begin(game);
      game.heard.length = 0;
      await wait(3000);
      expect([...new Set(heard(game, 'game-move').map(({ by }) => by))]).to.eql([automatic.by]);
    });
  }
});
