import type { Turn } from '../../../core/game.js';
import type { Phrase } from '../../../core/text.js';
import type { Localize } from '../../../core/localize.js';
import { members } from '../bits.js';
import type { SudokuBoardTypes } from '../game.js';
import { shapeOf, type Size } from '../grid.js';
import type { Step } from '../hints.js';
import type { Edit } from '../edits.js';
import { pageOf, type Position } from '../position.js';
import { hintOf, type Hint } from '../reasoning.js';
import type { Settings } from '../settings.js';
import { messages } from '../messages.js';

export const unitName = (unit: number, size: Size): Phrase => [
  [messages.row, messages.column, messages.box][Math.floor(unit / size)]!,
  { number: (unit % size) + 1 },
];

export function cellName(cell: number, size: Size): Phrase {
  const [row, column] = shapeOf(size).unitsOf[cell]!;
  return [messages.cell, { row: unitName(row!, size), column: unitName(column!, size) }];
}

export const digitList = (localize: Localize, digits: readonly number[]): string =>
  localize.list(digits.map((digit) => localize.number(digit)));

export const notedDigits = (set: number): number[] => members(set).map((bit) => bit + 1);

/** "4:07". Minutes go on past the hour, as on a stopwatch. */
export function clockTime(localize: Localize, ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${localize.number(Math.floor(seconds / 60))}:${localize.number(seconds % 60).padStart(2, localize.number(0))}`;
}

function describeEdit(
  localize: Localize,
  edit: Edit,
  position: Position,
  { size, check }: Settings,
): string[] {
  if (edit.type === 'fill-notes') return [localize.text(messages.filled)];
  const { cells, notes } = pageOf(position);
  const values = { cell: cellName(edit.cell, size), digit: edit.value };
  if (edit.type === 'note') {
    return [
      localize.text(messages.noted, {
        ...values,
        digits: digitList(localize, notedDigits(notes[edit.cell]!)) || [messages.empty],
      }),
    ];
  }
  if (!edit.value) return [localize.text(messages.erased, values)];
  if (check === 'mistakes' && edit.value !== position.solution[edit.cell])
    return [localize.text(messages.wrong, values)];
  const clash = shapeOf(size).peers[edit.cell]!.find(
    (peer) => check === 'conflicts' && cells[peer] === edit.value,
  );
  return [
    localize.text(messages.placed, values),
    clash === undefined ? '' : localize.text(messages.clash, { cell: cellName(clash, size) }),
    cells.includes(0) ? '' : localize.text(messages.fullButWrong),
  ];
}

/** What a move did, for a game that is not over. */
export function describeMove(
  localize: Localize,
  { move, after }: Turn<SudokuBoardTypes>,
  settings: Settings,
): string[] {
  if (move.type === 'rewind') return [localize.text(messages.rewound)];
  if (move.type !== 'undo')
    return describeEdit(localize, after.edits[after.at - 1]!, after, settings);
  const edit = after.edits[after.at]!;
  if (!('cell' in edit)) return [localize.text(messages.undone)];
  const now = {
    ...edit,
    value: edit.type === 'set' ? pageOf(after).cells[edit.cell]! : edit.value,
  };
  return [localize.text(messages.undone), ...describeEdit(localize, now, after, settings)];
}

/** A hint has a stage that says where to look, then one for each step. */
export const lastStage = ({ steps }: Hint): number => steps.length || 1;

export const unitsToLookAt = ({ cell, steps }: Hint, size: Size): number[] =>
  steps[0]?.units ?? shapeOf(size).unitsOf[cell]!.slice(2);

function describeStep(localize: Localize, step: Step, size: Size): string {
  const { technique, units, digits, candidates } = step;
  const { cell, value } = step.placements[0] ?? step.eliminations[0]!;
  const why = localize.text(messages[`${technique}-why`], {
    digit: value,
    digits: digitList(localize, digits),
    cell: cellName(cell, size),
    unit: unitName(units[0]!, size),
    other: unitName(units[1] ?? 0, size),
    first: candidates[0]!.value,
    last: candidates.at(-1)!.value,
  });
  return `${localize.text(messages[technique])}. ${why}`;
}

export function describeHint(
  localize: Localize,
  position: Position,
  stage: number,
  size: Size,
): string {
  const hint = hintOf(position)!;
  const step = hint.steps[stage - 1];
  const { length } = hint.steps;
  const progress = length > 1 ? `${localize.text(messages.stage, { stage, length })} ` : '';
  if (step) return progress + describeStep(localize, step, size);
  if (stage)
    return localize.text(messages.wrong, {
      digit: pageOf(position).cells[hint.cell]!,
      cell: cellName(hint.cell, size),
    });
  const unit = unitName(unitsToLookAt(hint, size)[0]!, size);
  return localize.text(hint.value ? messages.look : messages.lookForMistake, { unit });
}

/** What the board lights up for a step that removes candidates, for a player who cannot see it. */
export function describeLights(
  localize: Localize,
  { cells, claims, eliminations }: Step,
  size: Size,
): string {
  const name = (cell: number) => localize.text(...cellName(cell, size));
  const links = claims.map((claim, i) =>
    localize.text(i % 2 ? messages.placed : messages.notPlaced, {
      digit: claim[0]!.value,
      cell: claim.map(({ cell }) => name(cell)).join(localize.text(messages.or)),
    }),
  );
  const lit = links.length
    ? localize.text(messages.links, { links: links.join(' ') })
    : localize.text(messages.litCells, { cells: cells.map(name).join('; ') });
  const gone = eliminations.map(({ cell, value }) =>
    localize.text(messages.placed, { digit: value, cell: name(cell) }),
  );
  return `${lit} ${localize.text(messages.ruledOut, { cells: gone.join(' ') })}`;
}
