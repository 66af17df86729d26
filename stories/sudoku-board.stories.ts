import { expect } from 'storybook/test';
import { rate } from '../src/games/sudoku-board/rules.js';
import { metaFor } from './support/meta.js';
import { playing, type Player, type Story } from './support/player.js';

export default { ...metaFor('sudoku-board'), title: 'Sudoku', tags: ['autodocs'] };

const play = playing('sudoku-board');

const CLASSIC = '530070000600195000098000060800060003400803001700020006060000280000419005000080079';
const NEARLY_DONE =
  '534678912672195348198342567859761423426803791713924856961537284287419635345286179';

const cellAt = (player: Player<'sudoku-board'>, cell: number) => player.all('[part=cell]')[cell]!;

async function enter(player: Player<'sudoku-board'>, cell: number, keys: string) {
  await player.click(cellAt(player, cell));
  await player.type(keys);
}

export const Play: Story = {};

export const Conflict: Story = {
  args: { puzzle: CLASSIC },
  play: play(async (player) => {
    await enter(player, 2, '5');
    await player.sees('It clashes with row 1, column 1.');
    await expect(player.all('[aria-invalid=true]')).toEqual([cellAt(player, 0), cellAt(player, 2)]);
  }),
};

export const GivensStay: Story = {
  args: { puzzle: CLASSIC },
  play: play(async (player) => {
    await enter(player, 0, '4');
    await player.sees('A given digit cannot be changed.');
    await expect(cellAt(player, 0)).toHaveTextContent('5');
  }),
};

export const OnlyDigits: Story = {
  args: { puzzle: CLASSIC },
  play: play(async (player) => {
    await enter(player, 2, 'x');
    await player.sees('Only the digits 1 to 9 can go here.');
  }),
};

export const Win: Story = {
  args: { puzzle: NEARLY_DONE },
  play: play(async (player) => {
    await enter(player, 40, '5');
    await player.sees(/Solved!.*Score: 100%/, '[part=card]');
  }),
};

export const Notes: Story = {
  args: { puzzle: CLASSIC },
  play: play(async (player) => {
    await player.click('Fill notes');
    await enter(player, 2, '4');
    await player.click('Undo');
    await expect(cellAt(player, 2)).toHaveTextContent('1 2 4');
  }),
};

export const Hint: Story = {
  args: { puzzle: NEARLY_DONE },
  play: play(async (player) => {
    await player.click('Hint');
    await player.sees('Look at');
    await player.click('Explain');
    await player.sees('only 5 is missing');
    await player.click('Do it for me');
    await player.sees('Hints: 1.');
  }),
};

export const LimitedHints: Story = {
  args: { puzzle: CLASSIC, hints: 1 },
  play: play(async (player) => {
    await player.click('Hint (1)', 'Explain', 'Do it for me');
    await expect(player.button('Hint (0)')).toBeDisabled();
  }),
};

export const MistakesMarked: Story = {
  args: { puzzle: CLASSIC, check: 'mistakes' },
  play: play(async (player) => {
    // This 1 clashes with nothing yet.
    await enter(player, 2, '1');
    await player.sees('The 1 in row 1, column 3 is wrong.');
  }),
};

export const Rewind: Story = {
  args: { puzzle: CLASSIC, check: 'none' },
  play: play(async (player, game) => {
    await enter(player, 2, '4{ArrowRight}2{ArrowRight}{ArrowRight}8');
    await player.click('Rewind');
    await player.sees('Back to before your first mistake.');
    await expect(game.state!.cells.slice(0, 6)).toEqual([5, 3, 4, 0, 7, 0]);
  }),
};

export const SolveAsksFirst: Story = {
  args: { puzzle: CLASSIC },
  play: play(async (player) => {
    await enter(player, 2, '4');
    await player.click('Solve');
    await player.sees('Your work on this game will be lost.', '[part=sheet]');
    await player.click('Solve');
    await player.sees(/This is the solution.*Score: 0%/, '[part=card]');
  }),
};

export const Expert: Story = {
  args: { difficulty: 'expert', seed: 'story' },
  play: play((_, game) => expect(rate(game.state!.givens).difficulty).toBe('expert')),
};

export const FourByFour: Story = {
  args: { size: '4', seed: 'story' },
  play: play((player) => expect(player.all('[part=cell]')).toHaveLength(16)),
};

export const SixBySix: Story = {
  args: { size: '6', seed: 'story' },
  play: play((player) => expect(player.all('[part=cell]')).toHaveLength(36)),
};

export const Persian: Story = {
  args: { puzzle: CLASSIC, lang: 'fa', theme: 'dark' },
  play: play(async (player, game) => {
    await enter(player, 2, '۴');
    await expect(game.state!.cells[2]).toBe(4);
    await expect(cellAt(player, 2)).toHaveTextContent('۴');
  }),
};

export const BadPuzzle: Story = {
  args: { puzzle: CLASSIC.slice(1) },
  play: play((player) => player.sees(/puzzle.*80/, '[part=error]')),
};
