import { expect } from 'storybook/test';
import { messages } from '../src/games/sudoku-board/messages.js';
import type { ClassicTechnique } from '../src/games/sudoku-board/techniques/step.js';
import { TECHNIQUE_PUZZLES } from './sudoku-techniques.js';
import { metaFor } from './support/meta.js';
import { playing, type Story } from './support/player.js';

export default { ...metaFor('sudoku-board'), title: 'Sudoku Techniques' };

/** Takes a hint as far as the stage that names the technique and lights its cells. */
const showing = (technique: ClassicTechnique): Story => ({
  args: { puzzle: TECHNIQUE_PUZZLES[technique] },
  play: playing('sudoku-board')(async (player) => {
    await player.click('Hint', 'Explain');
    await player.sees(`${messages[technique].english}.`);
    await expect(player.all('[part=cell].lit')).not.toHaveLength(0);
  }),
});

export const HiddenSingle = showing('hidden-single');
export const NakedSingle = showing('naked-single');
export const Pointing = showing('pointing');
export const NakedPair = showing('naked-pair');
export const HiddenTriple = showing('hidden-triple');
export const XWing = showing('x-wing');
export const Skyscraper = showing('skyscraper');
export const XyWing = showing('xy-wing');
export const UniqueRectangle = showing('unique-rectangle');
export const Chain = showing('chain');
export const GroupedChain = showing('grouped-chain');
export const Trial = showing('trial');
