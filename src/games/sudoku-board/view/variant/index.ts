import { messages } from '../../messages.js';
import { shapeOf } from '../../grid.js';
import { variantsPart } from '../../variants/parts.js';
import type { Desk } from '../desk.js';
import type { Layer } from '../grid.js';
import { combinationList } from '../sums.js';
import { layerOf } from './layer.js';
import { zoomButton, zoomOf } from './zoom.js';

export { styles } from './styles.js';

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
export function variantView(desk: Desk, hintCages: number[] | undefined): VariantView {
  const { localize, match, pen } = desk;
  const shape = shapeOf(match.position.puzzle);
  const { size, units, cages, cageOf, isJigsaw } = shape;
  const cage = cages[cageOf[pen.cell]!];
  const sets = cage?.sum ? variantsPart.get().cageCombinations(cage, size, pen.page.cells) : [];
  const rules = [
    cages.length > 0 && messages.killerRule,
    isJigsaw && messages.jigsawRule,
    units.length > 3 * size && messages.diagonalRule,
    size > 9 && messages.largeRule,
  ];
  return {
    layer: layerOf(localize, shape, hintCages ?? (match.isOver ? [] : [cageOf[pen.cell]!])),
    rules: rules.flatMap((text) => (text ? localize.text(text) : [])),
    cage: cage?.sum
      ? localize.text(sets.length ? messages.combinations : messages.noCombination, {
          sum: cage.sum,
          combinations: combinationList(localize, sets),
        })
      : undefined,
    zoom: zoomOf(desk.element, shape),
    zoomButton: zoomButton(desk, shape),
  };
}
