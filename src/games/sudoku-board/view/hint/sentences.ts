import type { Localize, Values } from '../../../../kit/index.js';
import { cellPhrase } from '../../check-puzzle.js';
import type { Shape } from '../../grid.js';
import type { Step } from '../../hints.js';
import { messages } from '../../messages.js';
import { digitList } from '../narration.js';
import { combinationList, unitName } from '../wording.js';

/** The units to tint. A step about one cage has its outline, and a chain its line, instead. */
export function tintedUnits({ technique, units, claims }: Step): number[] {
  if (claims.length || technique.startsWith('cage')) return [];
  return technique === 'leftovers' ? units.slice(0, units.length / 2) : units;
}

/** For the rule of 45: the subtraction written out, and its last term in words if it has one. */
function subtractionOf(localize: Localize, { technique, sums }: Step): Values {
  if (!sums?.units) return {};
  const { units, cages, placed, left } = sums;
  const isInside = technique.startsWith('innie');
  const terms = [...(isInside ? [units, cages] : [cages, units]), ...(placed ? [placed] : [])];
  const written = terms.map((term) => localize.number(term)).join('\u00a0−\u00a0');
  return {
    subtraction: localize.leftToRight(`${written}\u00a0=\u00a0${localize.number(left)}`),
    andPlaced: placed
      ? [isInside ? messages.placedInside : messages.placedOutside, { placed }]
      : '',
  };
}

export function describeStep(localize: Localize, step: Step, shape: Shape): string {
  const { technique, units, digits, candidates, sums, combinations = [] } = step;
  const { size } = shape;
  const { cell, value } = step.placements[0] ?? step.eliminations[0]!;
  const values = {
    ...sums,
    ...subtractionOf(localize, step),
    total: (size * (size + 1)) / 2,
    combinations: combinationList(localize, combinations),
    digit: value,
    digits: digitList(localize, digits),
    cell: cellPhrase(cell, size),
    unit: unitName(units[0]!, shape),
    other: unitName(units[1] ?? 0, shape),
    first: candidates[0]?.value ?? 0,
    last: candidates.at(-1)?.value ?? 0,
  };
  const [name, why] = [messages[technique], messages[`${technique}-why`]];
  return `${localize.text(name, values)}. ${localize.text(why, values)}`;
}

/** What the board lights up for a step, for a player who cannot see it. */
export function describeLights(localize: Localize, step: Step, shape: Shape): string {
  const { cells, claims, eliminations, sums } = step;
  if (!eliminations.length && !sums?.units) return '';
  const name = (cell: number) => localize.text(...cellPhrase(cell, shape.size));
  const links = claims.map((claim, i) =>
    localize.text(i % 2 ? messages.placed : messages.notPlaced, {
      digit: claim[0]!.value,
      cell: claim.map(({ cell }) => name(cell)).join(localize.text(messages.or)),
    }),
  );
  const units = tintedUnits(step).map((unit) => localize.text(...unitName(unit, shape)));
  const gone = eliminations.map(({ cell, value }) =>
    localize.text(messages.placed, { digit: value, cell: name(cell) }),
  );
  return [
    units.length && localize.text(messages.tinted, { units: localize.list(units) }),
    links.length
      ? localize.text(messages.links, { links: links.join(' ') })
      : localize.text(messages.litCells, { cells: cells.map(name).join('; ') }),
    gone.length && localize.text(messages.ruledOut, { cells: gone.join(' ') }),
  ]
    .filter(Boolean)
    .join(' ');
}
