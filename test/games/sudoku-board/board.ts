// Plays and reads a sudoku on the page, for the tests of the element.
import { click, press } from '../../support/browser/input.js';
import { control, findAll, textOf } from '../../support/browser/sight.js';
import { mount } from '../../support/browser/stage.js';
import { CLASSIC } from '../../support/classic-sudoku.js';

export const set = (cell, value) => ({ type: 'set', cell, value });
export const note = (cell, value) => ({ type: 'note', cell, value });

export const cells = (game) => findAll(game, '[part~=cell]');
export const key = (game, digit) => findAll(game, '[part=keypad] button')[digit - 1];

export const shown = (game) =>
  cells(game)
    .map((cell) => textOf(cell) || 0)
    .join('');

export const matching = (game, selector) =>
  cells(game).flatMap((cell, i) => (cell.matches(selector) ? [i] : []));

/** The classic puzzle, with the keyboard on its first blank: row 1, column 3. */
export async function classic(attributes = {}) {
  const game = await mount('sudoku-board', { puzzle: CLASSIC, ...attributes });
  game.focus();
  return game;
}

/** Really clicks each of these: a control's name, a cell's index or an element. */
export async function use(game, ...targets) {
  for (const target of targets) {
    if (typeof target === 'number') await click(cells(game)[target]);
    else await click(target instanceof Element ? target : control(game, target));
    await game.ready;
  }
}

export async function type(game, ...strokes) {
  await press(...strokes);
  await game.ready;
}

/** Clicks as a screen reader does, which is quicker, and can never be taken for a double click. */
export async function activate(game, ...names) {
  for (const name of names) {
    control(game, name).click();
    await game.ready;
  }
}
