import {
  controls,
  endMotion,
  find,
  findAll,
  isShown,
  nameOf,
  part,
  textNodes,
  textOf,
} from './sight.js';

/** Rounding, and letters that lean out of their line. */
const SLACK = 1.5;
const MIN_TARGET = 24;

const boxOf = (element) => element.getBoundingClientRect();

function spill(inner, outer, sides = ['left', 'right', 'top', 'bottom']) {
  const sign = { left: -1, top: -1, right: 1, bottom: 1 };
  return Math.max(...sides.map((side) => sign[side] * (inner[side] - outer[side])));
}

function textBox(node) {
  const range = node.ownerDocument.createRange();
  range.selectNodeContents(node);
  return boxOf(range);
}

/** What a player at this size could not see or hit. */
export function faultsOfFit(game) {
  endMotion(game);
  const faults = [];
  const frame = boxOf(game);
  // What is in one of these can be scrolled to.
  const sidesOf = (element) => {
    if (element.closest('.scroller')) return [];
    return element.closest('.sheet, .card') ? ['left', 'right'] : undefined;
  };
  if (spill(frame, boxOf(game.parentElement), ['left', 'right']) > SLACK)
    faults.push('it is too wide');
  for (const element of controls(game)) {
    const box = boxOf(element);
    const size = Math.min(box.width, box.height) / (element.currentCSSZoom ?? 1);
    if (size < MIN_TARGET - 0.1 && !element.matches('[part~=board]'))
      faults.push(`“${nameOf(element)}” is a target of ${Math.round(size)} px`);
    if (spill(box, frame, sidesOf(element)) > SLACK) faults.push(`“${nameOf(element)}” is cut off`);
  }
  for (const node of textNodes(game)) {
    const parent = node.parentElement;
    if (!isShown(parent) || parent.matches('option') || boxOf(parent).width <= 2) continue;
    const box = textBox(node);
    const holder = parent.closest('button, [part~=card], [part~=status]');
    if (spill(box, frame, sidesOf(parent)) > SLACK) faults.push(`“${textOf(node)}” is cut off`);
    else if (holder && spill(box, boxOf(holder), ['left', 'right']) > SLACK)
      faults.push(`“${textOf(node)}” spills out of its box`);
  }
  for (const card of findAll(game, '.card').filter(isShown))
    if (spill(boxOf(card), frame) > SLACK) faults.push('a card is cut off');
  const overflowOf = (element) => (element ? element.scrollHeight - element.clientHeight : 0);
  if (overflowOf(find(game, '.layout')) > SLACK) faults.push('it scrolls to show its controls');
  // On a phone held sideways, a long status is meant to scroll.
  const status = find(game, '[role=status]');
  if (frame.height > 400 && overflowOf(status) > 4) faults.push(`“${textOf(status)}” overflows`);
  return faults;
}

/** Where the things are that must not move: the frame, the board and each control by its name. */
export function landmarks(game) {
  endMotion(game);
  const frame = boxOf(game);
  const places = new Map();
  const note = (name, element) => {
    const { x, y, width, height } = boxOf(element);
    places.set(element, { name, place: [x - frame.x, y - frame.y, width, height] });
  };
  for (const name of ['frame', 'board']) note(`the ${name}`, part(game, name));
  for (const element of controls(game))
    if (!element.closest('[part~=card], [part~=sheet], [role=grid]'))
      note(`“${nameOf(element)}”`, element);
  return places;
}

export const shifts = (before, after) =>
  [...after].flatMap(([element, { name, place }]) => {
    const old = before.get(element);
    if (old?.name !== name) return [];
    const distance = Math.max(...place.map((value, i) => Math.abs(value - old.place[i])));
    return distance > SLACK ? [`${name} shifts by ${Math.round(distance)} px`] : [];
  });
