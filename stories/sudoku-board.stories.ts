import { expect } from 'storybook/test';
import { rate } from '../src/games/sudoku-board/rules.js';
import { metaFor } from './support/meta.js';
import { playing, type Player, type Story } from './support/player.js';

export default { ...metaFor('sudoku-board'), title: 'Sudoku', tags: ['autodocs'] };

const play = playing('sudoku-board');

const CLASSIC = '530070000600195000098000060800060003400803001700020006060000280000419005000080079';
const NEARLY_DONE =
  '534678912672195348198342567859761423426803791713924856961537284287419635345286179';

const FIVE_STEPS =
  '254087010300560048869400700092050800435800009008290030026005480580040002040128000';

const cellAt = (player: Player<'sudoku-board'>, cell: number) => player.all('[part~=cell]')[cell]!;

async function enter(player: Player<'sudoku-board'>, cell: number, keys: string) {
  await player.click(cellAt(player, cell));
  await player.type(keys);
}

export const Play: Story = {};

/** Press Hint to be walked through the reasoning. */
export const KillerSudoku: Story = { args: { variant: 'killer', difficulty: 'medium' } };

export const JigsawSudoku: Story = { args: { variant: 'jigsaw' } };

export const DiagonalSudoku: Story = { args: { variant: 'diagonal' } };

/** A small grid, with none of the buttons that would do the thinking. */
export const ForAClass: Story = { args: { size: 6, without: 'solve fill-notes' } };

export const YourOwnPuzzle: Story = { args: { puzzle: CLASSIC } };

export const Conflict: Story = {
  tags: ['!dev', '!autodocs'],
  args: { puzzle: CLASSIC },
  play: play(async (player) => {
    await enter(player, 2, '5');
    await player.sees('It clashes with row 1, column 1.');
    await expect(player.all('[aria-invalid=true]')).toEqual([cellAt(player, 0), cellAt(player, 2)]);
  }),
};

export const GivensStay: Story = {
  tags: ['!dev', '!autodocs'],
  args: { puzzle: CLASSIC },
  play: play(async (player) => {
    await enter(player, 0, '4');
    await player.sees('A given digit cannot be changed.');
    await expect(cellAt(player, 0)).toHaveTextContent('5');
  }),
};

export const OnlyDigits: Story = {
  tags: ['!dev', '!autodocs'],
  args: { puzzle: CLASSIC },
  play: play(async (player) => {
    await enter(player, 2, 'x');
    await player.sees('Only the digits 1 to 9 can go here.');
  }),
};

export const Win: Story = {
  tags: ['!dev', '!autodocs'],
  args: { puzzle: NEARLY_DONE },
  play: play(async (player) => {
    await enter(player, 40, '5');
    await player.sees(/Solved!.*Score: 100%/, '[part~=card]');
  }),
};

export const Notes: Story = {
  tags: ['!dev', '!autodocs'],
  args: { puzzle: CLASSIC },
  play: play(async (player) => {
    await player.click('Fill notes');
    await enter(player, 2, '4');
    await player.click('Undo');
    await expect(cellAt(player, 2)).toHaveTextContent('1 2 4');
  }),
};

export const Hint: Story = {
  tags: ['!dev', '!autodocs'],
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

export const HintWalkThrough: Story = {
  tags: ['!dev', '!autodocs'],
  args: { puzzle: FIVE_STEPS },
  play: play(async (player) => {
    await player.click('Fill notes', 'Hint', 'Explain', 'Then?', 'Apply to notes', 'Then?');
    await player.sees('(3/5)');
    await player.click('Back');
    await player.sees('(2/5)');
  }),
};

export const LimitedHints: Story = {
  tags: ['!dev', '!autodocs'],
  args: { puzzle: CLASSIC, hints: 1 },
  play: play(async (player) => {
    await player.click('Hint (1)', 'Explain', 'Do it for me');
    await expect(player.button('Hint (0)')).toBeDisabled();
  }),
};

export const MistakesMarked: Story = {
  tags: ['!dev', '!autodocs'],
  args: { puzzle: CLASSIC, check: 'mistakes' },
  play: play(async (player) => {
    // This 1 clashes with nothing yet.
    await enter(player, 2, '1');
    await player.sees('The 1 in row 1, column 3 is wrong.');
  }),
};

export const Rewind: Story = {
  tags: ['!dev', '!autodocs'],
  args: { puzzle: CLASSIC, check: 'none' },
  play: play(async (player, game) => {
    await enter(player, 2, '4{ArrowRight}2{ArrowRight}{ArrowRight}8');
    await player.click('Rewind');
    await player.sees('Back to before your first mistake.');
    await expect(game.state!.cells.slice(0, 6)).toEqual([5, 3, 4, 0, 7, 0]);
  }),
};

export const SolveAsksFirst: Story = {
  tags: ['!dev', '!autodocs'],
  args: { puzzle: CLASSIC },
  play: play(async (player) => {
    await enter(player, 2, '4');
    await player.click('Solve');
    await player.sees('Your work on this game will be lost.', '[part~=sheet]');
    await player.click('Solve');
    await player.sees(/This is the solution.*Score: 0%/, '[part~=card]');
  }),
};

export const Expert: Story = {
  tags: ['!dev', '!autodocs'],
  args: { difficulty: 'expert', seed: 'story' },
  play: play((_, game) => expect(rate(game.state!.givens).difficulty).toBe('expert')),
};

export const FourByFour: Story = {
  tags: ['!dev', '!autodocs'],
  args: { size: '4', seed: 'story' },
  play: play((player) => expect(player.all('[part~=cell]')).toHaveLength(16)),
};

export const SixBySix: Story = {
  tags: ['!dev', '!autodocs'],
  args: { size: '6', seed: 'story' },
  play: play((player) => expect(player.all('[part~=cell]')).toHaveLength(36)),
};

export const Killer: Story = {
  tags: ['!dev', '!autodocs'],
  args: { variant: 'killer', difficulty: 'hard', seed: 'story' },
  play: play(async (player, game) => {
    await player.click('Fill notes', cellAt(player, 0));
    await player.sees(`Cage of ${game.state!.cages![0]!.sum}:`);
  }),
};

export const Jigsaw: Story = {
  tags: ['!dev', '!autodocs'],
  args: { variant: 'jigsaw', seed: 'story' },
  play: play((player) => expect(cellAt(player, 0)).toHaveAccessibleName(/region 1/)),
};

export const Diagonal: Story = {
  tags: ['!dev', '!autodocs'],
  args: { variant: 'diagonal', seed: 'story' },
  play: play((player) => expect(cellAt(player, 8)).toHaveAccessibleName(/rising diagonal/)),
};

export const SixteenBySixteen: Story = {
  tags: ['!dev', '!autodocs'],
  args: { size: '16', seed: 'story' },
  play: play(async (player, game) => {
    const cell = game.state!.cells.indexOf(0);
    await enter(player, cell, 'c');
    await expect(cellAt(player, cell)).toHaveTextContent('12');
  }),
};

async function turnOn(player: Player<'sudoku-board'>, option: string) {
  await player.click('Options');
  const label = player.all('label').find(({ textContent }) => textContent.includes(option));
  await player.click(label!, 'Close');
}

export const DigitFirst: Story = {
  tags: ['!dev', '!autodocs'],
  args: { puzzle: CLASSIC },
  play: play(async (player, game) => {
    await turnOn(player, 'Digit first');
    await player.click(/^4, \d left/, cellAt(player, 2), cellAt(player, 16));
    await expect([game.state!.cells[2], game.state!.cells[16]]).toEqual([4, 4]);
  }),
};

export const AutomaticNotes: Story = {
  tags: ['!dev', '!autodocs'],
  args: { puzzle: CLASSIC },
  play: play(async (player) => {
    await turnOn(player, 'Keep notes up to date');
    await enter(player, 2, '2');
    await expect(cellAt(player, 3)).toHaveAccessibleName(/Notes 6,/);
  }),
};

export const SeveralCellsAndColours: Story = {
  tags: ['!dev', '!autodocs'],
  args: { puzzle: CLASSIC },
  play: play(async (player, game) => {
    await turnOn(player, 'Colour cells');
    await enter(player, 2, '{Shift>}{ArrowRight}{/Shift}2');
    await player.click('Colour cells', 'Colour 2');
    await expect(game.state!.notes.slice(2, 4)).toEqual([[2], [2]]);
    await expect(game.state!.colors.slice(2, 4)).toEqual([2, 2]);
  }),
};

export const TypeInAPuzzle: Story = {
  tags: ['!dev', '!autodocs'],
  args: { size: '4', seed: 'story' },
  play: play(async (player, game) => {
    await player.click('Options', 'Type in a puzzle');
    await enter(player, 0, '1204301221034320');
    await player.sees('The puzzle has one solution.');
    await player.click('Start');
    await expect(game.state!.givens.join('')).toBe('1204301221034320');
  }),
};

export const Persian: Story = {
  tags: ['!dev', '!autodocs'],
  args: { puzzle: CLASSIC, lang: 'fa', theme: 'dark' },
  play: play(async (player, game) => {
    await enter(player, 2, '۴');
    await expect(game.state!.cells[2]).toBe(4);
    await expect(cellAt(player, 2)).toHaveTextContent('۴');
  }),
};

export const BadPuzzle: Story = {
  tags: ['!dev', '!autodocs'],
  args: { puzzle: CLASSIC.slice(1) },
  play: play((player) => player.sees(/puzzle.*80/, '[part~=error]')),
};
