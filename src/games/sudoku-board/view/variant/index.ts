import { shapeOf } from '../../grid.js';
import { lazyVariants } from '../../lazy.js';
import { messages } from '../../messages.js';
import type { BoardContext } from '../context.js';
import type { Layer } from '../grid.js';
import { combinationList } from '../wording.js';
import { layerOf } from './layer.js';
import { zoomButton, zoomOf } from './zoom.js';

export { styles } from './styles.js';
export { followHint, showChosen } from './zoom.js';

export interface VariantView {
  layer: Layer;
  /** What holds besides the classic rules. */
  rules: string[];
  /** The sets of digits that the chosen cell's cage can still hold, if it has a sum. */
  cage: string | undefined;
  zoom: number;
  zoomButton: unknown;
}

/** A hint passes the cages that it is about, which are then lit in place of the chosen cell's. */
export function variantView(context: BoardContext, hintCages: number[] | undefined): VariantView {
  const { localize, match, pen } = context;
  const shape = shapeOf(match.position.puzzle);
  const { size, units, cages, cageOf, isJigsaw } = shape;
  const chosen = match.isOver || !pen.cells.length ? [] : [cageOf[pen.cell]!];
  const cage = context.offers('combinations') ? cages[chosen[0] ?? -1] : undefined;
  const sets = cage?.sum ? lazyVariants.get().cageCombinations(cage, size, pen.page.cells) : [];
  const rules = [
    cages.length > 0 && messages.killerRule,
    isJigsaw && messages.jigsawRule,
    units.length > 3 * size && messages.diagonalRule,
    size > 9 && messages.largeRule,
  ];
  return {
    layer: layerOf(localize, shape, hintCages ?? chosen),
    rules: rules.flatMap((text) => (text ? localize.text(text) : [])),
    cage: cage?.sum
      ? localize.text(sets.length ? messages.combinations : messages.noCombination, {
          sum: cage.sum,
          combinations: combinationList(localize, sets),
        })
      : undefined,
    zoom: zoomOf(context.element, shape),
    zoomButton: zoomButton(context, shape),
  };
}
