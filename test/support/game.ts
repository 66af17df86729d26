import { fixture } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import '../../src/index.js';

const EVENTS = [
  'game-deal',
  'game-start',
  'game-move',
  'game-end',
  'game-error',
  'pawn-return',
  'player-home',
  'apple-eat',
  'sum-check',
  'hint-show',
];

/** A game in the page, dealt and drawn. `game.heard` lists the events that it has fired. */
export async function mount(tag, attributes = {}) {
  const parent = await fixture('<div></div>');
  const game = document.createElement(tag);
  for (const [name, text] of Object.entries(attributes)) game.setAttribute(name, text);
  game.heard = [];
  for (const type of EVENTS)
    game.addEventListener(type, ({ detail }) => game.heard.push({ type, ...detail }));
  parent.append(game);
  await game.ready;
  return game;
}

export const heard = (game, type) => game.heard.filter((event) => event.type === type);

export const find = (game, selector) => game.shadowRoot.querySelector(selector);
export const findAll = (game, selector) => [...game.shadowRoot.querySelectorAll(selector)];

export const textOf = (element) => element.textContent.replace(/\s+/g, ' ').trim();
export const status = (game) => textOf(find(game, '[role=status]'));

/** The button that a player can see with this text or label, the topmost if there are two. */
export const buttonNamed = (game, name) =>
  ['.sheet button', '.card button', 'button']
    .flatMap((selector) => findAll(game, selector))
    .find(
      (button) => button.checkVisibility() && [textOf(button), button.ariaLabel].includes(name),
    );

/** A real click on an element, or on the button of that name. */
export async function click(game, target) {
  const element = typeof target === 'string' ? buttonNamed(game, target) : target;
  if (!element) throw new Error(`There is no "${target}" to click.`);
  for (const animation of game.shadowRoot.getAnimations()) animation.finish();
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  await sendMouse({
    type: 'click',
    position: [Math.round(x + width / 2), Math.round(y + height / 2)],
  });
  await game.ready;
}

/** Real key presses, one after another. */
export async function press(game, ...keys) {
  for (const key of keys) {
    await sendKeys({ press: key });
    await game.ready;
  }
}

/** Makes moves through the API, every one of which must be accepted. */
export async function play(game, ...moves) {
  for (const move of moves) {
    if (!game.play(move)) throw new Error(`${JSON.stringify(move)} was refused.`);
  }
  await game.ready;
}
