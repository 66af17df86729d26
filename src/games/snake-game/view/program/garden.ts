// The levels: the one in hand, and the list of them all.
import { html, nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { range, sum, type Localize } from '../../../../kit/index.js';
import type { Cell } from '../../board.js';
import { messages } from '../../messages.js';
import { hasApple, hasWon, type Position } from '../../position.js';
import { levelScore, withProgram, type Course, type Level } from '../../program/course.js';
import { nameOf } from '../../program/questions.js';
import { checksFor, drawBoard, type Look } from '../drawing.js';
import type { Playback } from './playback.js';
import { describeHead, describeRows } from './wording.js';

const MOST_STARS = 3;
const STAR = 'M12 2.5l2.9 6.1 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6-4.8-4.6 6.6-.9z';

/** One for a win, two within half as many tiles again as the par, and all three at par. */
const starsOf = (level: Level): number =>
  level.isWon ? Math.max(1, Math.floor(MOST_STARS * levelScore(level))) : 0;

const renderStars = (earned: number, classes = '') =>
  html`<span class="stars ${classes}" aria-hidden="true"
    >${range(MOST_STARS).map(
      (i) =>
        html`<svg class=${i < earned ? 'earned' : ''} viewBox="0 0 24 24"><path d=${STAR} /></svg>`,
    )}</span
  >`;

const describeStars = (levels: readonly Level[], localize: Localize): string =>
  localize.text(messages.stars, {
    count: sum(levels.map(starsOf)),
    max: MOST_STARS * levels.length,
  });

export const renderStarCount = ({ levels }: Course, localize: Localize): TemplateResult =>
  html`<p>${describeStars(levels, localize)}</p>`;

const renderLawn = (position: Position, look?: Look) =>
  html`<div
    class="board lawn"
    .style=${`${checksFor(position.board)};--cols:${position.board.cols};--rows:${position.board.rows}`}
  >
    ${drawBoard(position, look)}
  </div>`;

const drawTrail = (cells: readonly Cell[] = [], classes = '') =>
  svg`<polyline class="trail ${classes}" points=${cells.map(({ x, y }) => `${x},${y}`).join(' ')} />`;

/** Each has an element of its own, so that it bursts once, when its apple has just been eaten. */
const drawCrumbs = (start: Position, position: Position) =>
  start.apples.map((apple) =>
    hasApple(apple, position)
      ? nothing
      : svg`<g transform="translate(${apple.x} ${apple.y})"><circle class="crumbs" r=".5" /></g>`,
  );

/**
 * The level in hand, at its start or wherever a run has got to. While its program is mended, the
 * way that the last run took stays faintly on the ground.
 */
export function renderGarden(
  level: Level,
  playback: Playback | undefined,
  oldTrail: readonly Cell[],
  localize: Localize,
): TemplateResult {
  const { start } = level;
  const [position, look] = playback?.scene ?? [start, {}];
  const ground = playback
    ? [drawTrail(playback.trail), guard([position.apples], () => drawCrumbs(start, position))]
    : drawTrail(oldTrail, 'old');
  const isWon = playback?.isDone && hasWon(position);
  const inWords = () =>
    [describeHead(start, localize), ...describeRows(start, localize)].map(
      (sentence) => html`<p class="unseen">${sentence}</p>`,
    );
  return html`<div class="garden" part="board">
    ${renderLawn(position, { ...look, ground })}${guard([start, localize], inWords)}
    ${isWon ? renderStars(starsOf(withProgram(level, playback.program)), 'prize') : nothing}
  </div>`;
}

/** A level's number, name and stars, as a button. */
function renderLevelButton(
  level: Level,
  index: number,
  localize: Localize,
  { part, picture, act }: { part: string; picture?: unknown; act: (() => unknown) | undefined },
): TemplateResult {
  const name = nameOf(level, index, localize);
  const number = level.builtIn === undefined ? '' : localize.number(index + 1);
  return html`<button
    class=${part.replace('current', 'current next')}
    part="button ${part}"
    aria-label="${number} ${name}. ${describeStars([level], localize)}"
    aria-haspopup=${picture || !act ? nothing : 'dialog'}
    ?disabled=${!act}
    @click=${act}
  >
    ${picture}<span class="name"><b>${number}</b> ${name}</span>${renderStars(starsOf(level))}
  </button>`;
}

/** Above the board: the level, which opens the list if there is one, and the tiles out of the par. */
export function renderSignpost(
  { levels, current }: Course,
  tiles: number,
  localize: Localize,
  openList: (() => void) | undefined,
): TemplateResult {
  const level = levels[current]!;
  const outOf = level.par ? `/${localize.number(level.par)}` : '';
  return html`<div class="row signpost">
    ${renderLevelButton(level, current, localize, { part: 'levels', act: openList })}
    <p class="count ${tiles > (level.par ?? tiles) ? 'over' : ''}">
      ${localize.text(messages.tiles)} <b dir="ltr">${localize.number(tiles)}${outOf}</b>
    </p>
  </div>`;
}

export function renderLevelList(
  { levels, current }: Course,
  localize: Localize,
  choose: (level: number) => void,
): TemplateResult {
  const renderOne = (level: Level, index: number) =>
    renderLevelButton(level, index, localize, {
      part: ['level', level.isWon && 'won', index === current && 'current']
        .filter(Boolean)
        .join(' '),
      picture: html`<div class="garden">${renderLawn(level.start)}</div>`,
      act: () => choose(index),
    });
  return html`<div class="level-list">${levels.map(renderOne)}</div>`;
}
