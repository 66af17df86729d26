import { expect } from '@open-wc/testing';
import sinon from 'sinon';
import { eachGame } from './games.js';
import { click, press } from '../support/browser/input.js';
import { faultsOfFit } from '../support/browser/measure.js';
import { control, controls, endMotion, part, wording } from '../support/browser/sight.js';
import {
  clock,
  create,
  frames,
  heard,
  mount,
  play,
  stage,
  wait,
} from '../support/browser/stage.js';

const HEAVY_RESET = `
  html { font-size: 10px }
  main * { margin: 0; padding: 0; border: 0; outline: 0; box-sizing: content-box; line-height: 3;
    letter-spacing: 4px; word-spacing: 1em; text-transform: uppercase; text-align: right;
    text-indent: 2em; white-space: nowrap; font-style: italic; font-weight: 900; color: white;
    word-break: break-all; text-shadow: 1px 1px red; list-style: square inside; border-spacing: 9px }
  button, table, td, svg, p, span, div div { all: unset; display: none !important }`;

/** Notes every listener outside the game, and every observer, that is added and not yet removed. */
function watchHolds(game) {
  const listeners = ['addEventListener', 'removeEventListener'].map((name) =>
    sinon.spy(EventTarget.prototype, name),
  );
  const observers = [MutationObserver, IntersectionObserver, ResizeObserver].map(({ prototype }) =>
    ['observe', 'disconnect'].map((name) => sinon.spy(prototype, name)),
  );
  // A listener on the game's own elements, shown or discarded, goes when they do.
  const isOutside = (target) =>
    !(target instanceof Node) || (target.isConnected && target.getRootNode() !== game.shadowRoot);
  const unmatched = ([adds, removes], isSame) =>
    adds
      .getCalls()
      .filter(
        (add) =>
          !removes
            .getCalls()
            .some(
              (remove) =>
                remove.calledAfter(add) &&
                remove.thisValue === add.thisValue &&
                isSame(add.args, remove.args),
            ),
      );
  return () => [
    ...unmatched(listeners, (a, b) => a[0] === b[0] && a[1] === b[1])
      .filter(
        ({ thisValue, args }) =>
          thisValue !== game && isOutside(thisValue) && !args[2]?.signal?.aborted,
      )
      .map(({ args }) => args[0]),
    ...observers
      .flatMap((pair) => unmatched(pair, () => true))
      .map(({ thisValue }) => `${thisValue}`),
  ];
}

eachGame('in a page', ({ tag, short, turns, moves, automatic }) => {
  function inside(markup) {
    stage.innerHTML = markup;
    return stage.firstElementChild;
  }

  async function finishByKeys(game) {
    game.focus();
    await press(...turns.flatMap(({ keys }) => keys));
    expect(game.result?.success).to.equal(true);
  }

  it('neither submits nor changes a form round it', async () => {
    const form = inside('<form><button>Send</button></form>');
    const disturbed = sinon.spy((event) => event.preventDefault());
    for (const type of ['submit', 'reset', 'change']) form.addEventListener(type, disturbed);
    const game = await mount(tag, short, form);
    await finishByKeys(game);
    await click(control(game, 'New game'));
    expect([disturbed.callCount, [...new FormData(form)]]).to.eql([0, []]);
  });

  it('plays inside another shadow root, and its events come out', async () => {
    const ended = sinon.spy();
    stage.addEventListener('game-end', ended);
    await finishByKeys(
      await mount(tag, short, inside('<div></div>').attachShadow({ mode: 'closed' })),
    );
    expect(ended.callCount).to.equal(1);
  });

  it('begins inside a closed <details>, and has its full size once that opens', async () => {
    const details = inside('<details><summary>A game</summary></details>');
    const [game, twin] = [await mount(tag, short, details), await mount(tag, short)];
    details.open = true;
    await frames();
    expect([game.offsetHeight, part(game, 'board').offsetWidth]).to.eql([
      twin.offsetHeight,
      part(twin, 'board').offsetWidth,
    ]);
    await finishByKeys(game);
  });

  it('takes no room while hidden, and keeps its game', async () => {
    const game = await mount(tag, { ...short, hidden: '' });
    await play(game, moves.slice(0, 2));
    expect(stage.offsetHeight).to.equal(0);
    game.hidden = false;
    expect(faultsOfFit(game)).to.eql([]);
    await play(game, moves.slice(2));
  });

  it('has room to play in a flex row, a grid and a float', async () => {
    for (const style of ['display: flex', 'display: grid; justify-items: center', 'float: left']) {
      const game = await mount(tag, short, inside(`<div style="${style}"></div>`));
      expect(part(game, 'board').offsetWidth, style).to.be.above(200);
    }
  });

  it('looks the same under a 10 px root font and a heavy reset', async () => {
    const game = await mount(tag, short);
    await play(game, moves.slice(0, 1));
    const look = () => {
      endMotion(game);
      return [part(game, 'frame'), part(game, 'status'), ...controls(game)].map((element) => {
        const { color, fontSize, textTransform, wordSpacing, wordBreak, textShadow } =
          getComputedStyle(element);
        return [
          element.offsetWidth,
          element.offsetHeight,
          color,
          fontSize,
          textTransform,
          wordSpacing,
          wordBreak,
          textShadow,
        ].join();
      });
    };
    const plain = look();
    stage.before(Object.assign(document.createElement('style'), { textContent: HEAVY_RESET }));
    expect(look()).to.eql(plain);
    stage.parentElement.style.fontSize = '1rem';
    expect(parseFloat(getComputedStyle(part(game, 'status')).fontSize)).to.be.at.least(13);
  });

  it('takes properties that were set before it was upgraded, and deals once', async () => {
    const game = document.implementation.createHTMLDocument().createElement(tag);
    const twin = await mount(tag, { ...short, seed: 'early' });
    for (const name of [...Object.keys(short), 'seed']) game[name] = twin[name];
    const dealt = sinon.spy();
    game.addEventListener('game-deal', dealt);
    stage.append(game);
    await game.ready;
    expect([game.state, dealt.callCount]).to.eql([twin.state, 1]);
    game.seed = 'late';
    await game.ready;
    expect(game.state.settings.seed).to.equal('late');
  });

  it('keeps its game when it is moved, or removed and put back', async () => {
    const game = await mount(tag, short);
    await play(game, moves.slice(0, 1));
    const [record, shown] = [game.save(), wording(game)];
    game.heard.length = 0;
    stage.appendChild(document.createElement('div')).append(game);
    await game.ready;
    game.remove();
    await wait(60_000);
    stage.append(game);
    await game.ready;
    expect([game.save(), wording(game), game.heard]).to.eql([record, shown, []]);
    await play(game, moves.slice(1));
  });

  if (automatic) {
    it('goes on by itself when it is moved', async () => {
      const game = await mount(tag, automatic.attributes);
      automatic.begin(game);
      game.heard.length = 0;
      stage.appendChild(document.createElement('div')).append(game);
      await wait(2000);
      expect(heard(game, 'game-move')).not.to.eql([]);
    });
  }

  it('runs no timer or frame until it is touched, or once it is over', async () => {
    await mount(tag);
    await play(await mount(tag, short), moves);
    await frames();
    expect(clock.countTimers()).to.equal(0);
  });

  it('releases every timer, listener and observer when it is removed', async () => {
    const game = create(tag, { ...(automatic?.attributes ?? short), 'storage-key': 'removed' });
    const holds = watchHolds(game);
    stage.append(game);
    await game.ready;
    if (automatic) automatic.begin(game);
    else game.play(moves[0]);
    await wait(50);
    stage.append(game);
    expect(holds()).not.to.eql([]);
    game.remove();
    await frames();
    expect([clock.countTimers(), holds()]).to.eql([0, []]);
  });

  it('does not interfere with another on the page', async () => {
    const [first, second] = [await mount(tag, short), await mount(tag, short)];
    const before = [first.save(), wording(first)];
    await finishByKeys(second);
    second.setAttribute('lang', 'fa');
    second.setAttribute('theme', 'sepia');
    await second.ready;
    expect([first.save(), wording(first)]).to.eql(before);
    expect(first.heard).to.have.length(1);
    second.remove();
    await finishByKeys(first);
  });
});
