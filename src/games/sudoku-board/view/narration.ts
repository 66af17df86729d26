import type { Turn } from '../../../core/game.js';
import type { Phrase } from '../../../core/text.js';
import type { Voice } from '../../../ui/voice.js';
import { members } from '../bits.js';
import type { SudokuBoardTypes } from '../game.js';
import { shapeOf, type Size } from '../grid.js';
import type { Step } from '../hints.js';
import type { Edit } from '../edits.js';
import { pageOf, type Position } from '../position.js';
import { hintOf, type Hint } from '../reasoning.js';
import type { Settings } from '../settings.js';
import { messages } from './messages.js';

export const unitName = (unit: number, size: Size): Phrase => [
  [messages.row, messages.column, messages.box][Math.floor(unit / size)]!,
  { number: (unit % size) + 1 },
];

export function cellName(cell: number, size: Size): Phrase {
  const [row, column] = shapeOf(size).unitsOf[cell]!;
  return [messages.cell, { row: unitName(row!, size), column: unitName(column!, size) }];
}

export const digitList = (voice: Voice, digits: readonly number[]): string =>
  voice.list(digits.map((digit) => voice.number(digit)));

export const notedDigits = (set: number): number[] => members(set).map((bit) => bit + 1);

/** "4:07". Minutes go on past the hour, as on a stopwatch. */
export function clockTime(voice: Voice, ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${voice.number(Math.floor(seconds / 60))}:${voice.number(seconds % 60).padStart(2, voice.number(0))}`;
}

function describeEdit(
  voice: Voice,
  edit: Edit,
  position: Position,
  { size, check }: Settings,
): string[] {
  if (edit.type === 'fill-notes') return [voice.say(messages.filled)];
  const { cells, notes } = pageOf(position);
  const values = { cell: cellName(edit.cell, size), digit: edit.value };
  if (edit.type === 'note') {
    return [
      voice.say(messages.noted, {
        ...values,
        digits: digitList(voice, notedDigits(notes[edit.cell]!)) || [messages.empty],
      }),
    ];
  }
  if (!edit.value) return [voice.say(messages.erased, values)];
  if (check === 'mistakes' && edit.value !== position.solution[edit.cell])
    return [voice.say(messages.wrong, values)];
  const clash = shapeOf(size).peers[edit.cell]!.find(
    (peer) => check === 'conflicts' && cells[peer] === edit.value,
  );
  return [
    voice.say(messages.placed, values),
    clash === undefined ? '' : voice.say(messages.clash, { cell: cellName(clash, size) }),
    cells.includes(0) ? '' : voice.say(messages.fullButWrong),
  ];
}

/** What a move did, for a game that is not over. */
export function describeMove(
  voice: Voice,
  { move, after }: Turn<SudokuBoardTypes>,
  settings: Settings,
): string[] {
  if (move.type === 'rewind') return [voice.say(messages.rewound)];
  if (move.type !== 'undo') return describeEdit(voice, after.edits[after.at - 1]!, after, settings);
  const edit = after.edits[after.at]!;
  if (!('cell' in edit)) return [voice.say(messages.undone)];
  const now = {
    ...edit,
    value: edit.type === 'set' ? pageOf(after).cells[edit.cell]! : edit.value,
  };
  return [voice.say(messages.undone), ...describeEdit(voice, now, after, settings)];
}

/** A hint has a stage that says where to look, then one for each step. */
export const lastStage = ({ steps }: Hint): number => steps.length || 1;

export const unitsToLookAt = ({ cell, steps }: Hint, size: Size): number[] =>
  steps[0]?.units ?? shapeOf(size).unitsOf[cell]!.slice(2);

function describeStep(voice: Voice, step: Step, size: Size): string {
  const { technique, units, digits, candidates } = step;
  const { cell, value } = step.placements[0] ?? step.eliminations[0]!;
  const why = voice.say(messages[`${technique}-why`], {
    digit: value,
    digits: digitList(voice, digits),
    cell: cellName(cell, size),
    unit: unitName(units[0]!, size),
    other: unitName(units[1] ?? 0, size),
    first: candidates[0]!.value,
    last: candidates.at(-1)!.value,
  });
  return `${voice.say(messages[technique])}. ${why}`;
}

export function describeHint(voice: Voice, position: Position, stage: number, size: Size): string {
  const hint = hintOf(position)!;
  const step = hint.steps[stage - 1];
  const { length } = hint.steps;
  const progress = length > 1 ? `${voice.say(messages.stage, { stage, length })} ` : '';
  if (step) return progress + describeStep(voice, step, size);
  if (stage)
    return voice.say(messages.wrong, {
      digit: pageOf(position).cells[hint.cell]!,
      cell: cellName(hint.cell, size),
    });
  const unit = unitName(unitsToLookAt(hint, size)[0]!, size);
  return voice.say(hint.value ? messages.look : messages.lookForMistake, { unit });
}

/** What the board lights up for a step that removes candidates, for a player who cannot see it. */
export function describeLights(
  voice: Voice,
  { cells, claims, eliminations }: Step,
  size: Size,
): string {
  const name = (cell: number) => voice.say(...cellName(cell, size));
  const links = claims.map((claim, i) =>
    voice.say(i % 2 ? messages.placed : messages.notPlaced, {
      digit: claim[0]!.value,
      cell: claim.map(({ cell }) => name(cell)).join(voice.say(messages.or)),
    }),
  );
  const lit = links.length
    ? voice.say(messages.links, { links: links.join(' ') })
    : voice.say(messages.litCells, { cells: cells.map(name).join('; ') });
  const gone = eliminations.map(({ cell, value }) =>
    voice.say(messages.placed, { digit: value, cell: name(cell) }),
  );
  return `${lit} ${voice.say(messages.ruledOut, { cells: gone.join(' ') })}`;
}
