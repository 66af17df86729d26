// The grid of facts, as a garden: a fact has a petal for each of its levels, so that it can be read
// without colour.
import { html, nothing, svg } from 'lit';
import { range, sum, type Localize } from '../../../kit/index.js';
import { drillsFor, factOf, nameFact, signOf, type FactSign } from '../facts/fact.js';
import { readKnowledge, TOP_LEVEL, type FactMemory } from '../facts/knowledge.js';
import { messages } from '../messages.js';
import type { Settings } from '../settings.js';

/** Each petal reaches from the middle of the tile into one of its corners. */
const PETALS = [
  'M0 0C-8 0-9-4-9-9-4-9 0-8 0 0',
  'M0 0C8 0 9-4 9-9 4-9 0-8 0 0',
  'M0 0C8 0 9 4 9 9 4 9 0 8 0 0',
  'M0 0C-8 0-9 4-9 9-4 9 0 8 0 0',
];

/** A ring is a seed, and a flower with every petal has a golden heart. */
const renderFlower = (level: number) =>
  html`<svg viewBox="-10 -10 20 20" aria-hidden="true">
    ${level ? svg`<path d=${PETALS.slice(0, level).join('')} />` : nothing}
    <circle class=${level ? '' : 'seed'} r=${level === TOP_LEVEL ? 3 : level ? 1.6 : 4} />
  </svg>`;

/** A fact's flower as it is now, to stand beside the answer that made it grow. */
export function renderGrowth(knowledge: string, fact: string): unknown {
  const level = readKnowledge(knowledge).facts.get(fact)?.level ?? 0;
  return html`<span class="grown">${renderFlower(level)}</span>`;
}

const factsOf = (settings: Settings) => new Set(drillsFor(settings).map(factOf));

/** How far this game's own facts have grown. */
export function describeGarden(knowledge: string, settings: Settings, localize: Localize): string {
  const { facts } = readKnowledge(knowledge);
  const levels = [...factsOf(settings)].map((fact) => facts.get(fact)?.level ?? 0);
  return localize.text(messages.petals, { grown: sum(levels), all: TOP_LEVEL * levels.length });
}

function renderBed(sign: FactSign, known: FactMemory, settings: Settings, localize: Localize) {
  const { min, max, tables } = settings;
  const own = factsOf(settings);
  const ends = [min, max, ...((sign === '×' && tables) || [])];
  const low = Math.min(...ends);
  const numbers = range(Math.max(...ends) - low + 1).map((i) => low + i);
  function renderCell(row: number, column: number) {
    const fact = nameFact(sign, row, column);
    const memory = known.facts.get(fact);
    const isNew = !!memory?.level && memory.day === known.lastDay;
    const words = memory
      ? localize.text(messages.factLevel, { level: memory.level })
      : localize.text(messages.notAsked);
    // The hues run along the diagonals, from green round to orange: yellows this dark are muddy.
    const hue = 140 + (280 * (row + column - 2 * low)) / (2 * numbers.length - 1);
    return html`<td
      part=${memory ? `fact level-${memory.level}` : 'fact'}
      class="${own.has(fact) ? '' : 'other'} ${isNew ? 'new' : ''}"
      title=${localize.leftToRight(`${localize.number(row)} ${sign} ${localize.number(column)}`)}
      .style=${`--hue:${hue};--level:${memory?.level ?? 0};--wave:${row + column - 2 * low}`}
    >
      ${memory ? renderFlower(memory.level) : nothing}<span class="unseen">${words}</span>
    </td>`;
  }
  return html`<table
    aria-label=${localize.text(messages.facts)}
    .style=${`--side:${numbers.length + 1}`}
  >
    <tr>
      <th scope="col">${sign}</th>
      ${numbers.map((column) => html`<th scope="col">${localize.number(column)}</th>`)}
    </tr>
    ${numbers.map(
      (row) =>
        html`<tr>
          <th scope="row">${localize.number(row)}</th>
          ${numbers.map((column) => renderCell(row, column))}
        </tr>`,
    )}
  </table>`;
}

/** A game of mixed operations has a bed of products and one of sums. */
export function renderGarden(
  knowledge: string,
  settings: Settings,
  localize: Localize,
  part: string,
): unknown {
  const known = readKnowledge(knowledge);
  const { operation } = settings;
  const signs: FactSign[] = operation === 'mixed' ? ['×', '+'] : [signOf(operation)];
  return html`<div class="garden" part=${part}>
    <div class="beds" .style=${`--beds:${signs.length}`}>
      ${signs.map((sign) => renderBed(sign, known, settings, localize))}
    </div>
    <p class="legend" dir=${localize.direction}>
      <span>${range(TOP_LEVEL + 1).map(renderFlower)}</span>
      <b>${describeGarden(knowledge, settings, localize)}</b>
    </p>
  </div>`;
}
