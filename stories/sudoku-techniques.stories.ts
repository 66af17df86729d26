import { expect } from 'storybook/test';
import { format } from '../src/kit/kernel/text.js';
import { messages } from '../src/games/sudoku-board/messages.js';
import type { Technique } from '../src/games/sudoku-board/techniques/step.js';
import { TECHNIQUE_PUZZLES, VARIANT_PUZZLES } from './sudoku-techniques.js';
import { metaFor } from './support/meta.js';
import { playing, type Story } from './support/player.js';

export default { ...metaFor('sudoku-board'), title: 'Sudoku Techniques' };

const PUZZLES = { ...TECHNIQUE_PUZZLES, ...VARIANT_PUZZLES };

/** Takes a hint as far as the stage that names the technique and lights its cells. */
const showing = (technique: Technique): Story => ({
  args: { puzzle: PUZZLES[technique] },
  play: playing('sudoku-board')(async (player) => {
    await player.click('Hint', 'Explain');
    await player.sees(`${format([messages[technique], { total: 45 }])}.`);
    await expect(player.all('[part~=cell].lit')).not.toHaveLength(0);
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
export const CageSum = showing('cage-sum');
export const CageCombination = showing('cage-combination');
export const CagePointing = showing('cage-pointing');
export const Innie = showing('innie');
export const Outies = showing('outies');
export const Leftovers = showing('leftovers');
export const CommonPeer = showing('common-peer');
