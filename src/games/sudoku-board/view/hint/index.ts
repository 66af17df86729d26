// A hint as a walk-through. Stage 0 says where to look, and each later stage shows one step.
import { html, nothing } from 'lit';
import { button, ICON_CLOSE } from '../../../../kit/index.js';
import { cellPhrase } from '../../check-puzzle.js';
import { shapeOf } from '../../grid.js';
import { messages } from '../../messages.js';
import { hintOf } from '../../reasoning.js';
import type { BoardContext } from '../context.js';
import { classes, type Layer } from '../grid.js';
import { unitName } from '../wording.js';
import { renderChain } from './chain.js';
import { editsToApply, marksOf, type Mark } from './marks.js';
import { describeLights, describeStep, tintedUnits } from './sentences.js';

export { styles } from './styles.js';

export interface WalkThrough {
  layer: Layer;
  /** The cages that the step is about. */
  cages: number[];
  /** The digit whose places on the board explain the step, or 0. */
  digit: number;
  sentence: string;
  unseen: string;
  /** The main button, which stays the one that asked for the hint. */
  onward: [label: string, act: () => void];
  otherButtons: unknown;
}

export function walkThrough(context: BoardContext, { stage }: { stage: number }): WalkThrough {
  const { localize, pen, turnTo } = context;
  const { position } = context.match;
  const hint = hintOf(position)!;
  const shape = shapeOf(position.puzzle);
  const { size, boxWidth, unitsOf } = shape;
  const { page } = pen;
  const lastStage = hint.steps.length || 1;
  const steps = hint.steps.slice(0, stage);
  const step = steps.at(-1);
  const lookAt = hint.steps[0]?.units[0] ?? unitsOf[hint.cell]![2]!;
  const tinted = step ? tintedUnits(step) : [lookAt];
  const lit = step?.cells ?? (stage ? [hint.cell] : []);
  const marks = step ? marksOf(steps, position, page) : [];
  // The reasoning knows nothing of digits entered since the hint was taken.
  const isLater = (cell: number) => !!step && page.cells[cell] !== position.hintBasis[cell];

  const sentence = () => {
    if (!stage) {
      const unit = unitName(lookAt, shape);
      return localize.text(hint.value ? messages.look : messages.lookForMistake, { unit });
    }
    const cell = cellPhrase(hint.cell, size);
    if (!step) return localize.text(messages.wrong, { digit: page.cells[hint.cell]!, cell });
    return [
      lastStage > 1 && localize.text(messages.stage, { stage, length: lastStage }),
      describeStep(localize, step, shape),
      page.cells.some((_, cell) => isLater(cell)) && localize.text(messages.later),
    ]
      .filter(Boolean)
      .join(' ');
  };

  // The space keeps the candidates 2 and 5 from being copied as 25.
  const renderMark = ({ digit, look, isNoted }: Mark) =>
    html`<i
      class="${look} ${isNoted ? 'noted' : ''}"
      .style=${`grid-area:${Math.ceil(digit / boxWidth)}/${((digit - 1) % boxWidth) + 1}`}
      >${`${localize.number(digit)} `}</i
    >`;

  const layer: Layer = {
    drawing: step?.claims.length ? renderChain(localize, step.claims, marks, shape) : undefined,
    contentOf: (cell) => marks[cell]?.map(renderMark),
    classOf: (cell) =>
      classes({
        look: unitsOf[cell]!.some((unit) => tinted.includes(unit)),
        lit: lit.includes(cell),
        later: isLater(cell) && !marks[cell],
      }),
    labelOf(cell) {
      const all = marks[cell];
      if (!all?.length) return '';
      const list = (some: Mark[]) => some.map(({ digit }) => localize.number(digit)).join(', ');
      const gone = list(all.filter(({ look }) => look === 'gone' || look === 'earlier'));
      const candidates = localize.text(messages.candidates, { digits: list(all) });
      return gone
        ? `${candidates}. ${localize.text(messages.ruledOut, { cells: gone })}`
        : candidates;
    },
  };

  const show = (next: number) => {
    // The cell is chosen as soon as it is named, so that the player can type its digit.
    if (next === 1 || next === lastStage) pen.select(hint.cell);
    turnTo({ is: 'hint', stage: next });
  };
  const doIt = () => {
    pen.select(hint.cell);
    pen.write([{ type: 'set', cell: hint.cell, value: hint.value }]);
  };
  const edits = editsToApply(steps, position, page);

  return {
    layer,
    cages: step?.cages ?? [],
    digit: step?.technique === 'hidden-single' ? hint.value : 0,
    sentence: sentence(),
    unseen: step ? describeLights(localize, step, shape) : '',
    onward:
      stage === lastStage
        ? [localize.text(messages.doIt), doIt]
        : [localize.text(stage ? messages.then : messages.explain), () => show(stage + 1)],
    otherButtons: [
      button(localize.text(messages.back), () => show(stage - 1), {
        name: 'hint-back',
        disabled: !stage,
      }),
      context.offers('hint-apply')
        ? button(localize.text(messages.apply), () => pen.write(edits), {
            name: 'hint-apply',
            disabled: !edits.length,
          })
        : nothing,
      button(localize.text(messages.closeHint), () => turnTo({ is: 'playing' }), {
        name: 'hint-close',
        path: ICON_CLOSE,
      }),
    ],
  };
}
