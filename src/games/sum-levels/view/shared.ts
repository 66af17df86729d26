// What both ways of asking have: the count of rounds, and the ending.
import { html, nothing } from 'lit';
import { button, type Kit, type Localize, type Match } from '../../../kit/index.js';
import { drawRound } from '../deal/draw.js';
import { roundsFinished, type Move, type Position, type SumLevelsTypes } from '../game.js';
import { messages } from '../messages.js';
import { writeCalculation } from '../notation.js';
import { anAnswer, type Round } from '../round.js';

/** All that a view is drawn from. */
export interface Scene {
  match: Match<SumLevelsTypes>;
  kit: Kit<SumLevelsTypes>;
  root: ShadowRoot;
  play: (move: Move) => boolean;
  /** Whether the levels after the first are still blank. */
  isDealing: boolean;
  /** The flower of a round's fact, in an adaptive game. */
  flowerOf?: (round: Round) => unknown;
}

/** More than these would crowd a phone's card, and a child's mind. */
const MAX_MISSES_SHOWN = 4;

export const renderStart = ({ kit: { localize }, play }: Scene): unknown =>
  button(localize.text(messages.start), () => play({ type: 'start' }), {
    name: 'start',
    classes: 'primary next',
  });

export function renderRounds(position: Position, localize: Localize): unknown {
  const { round, penalties } = position;
  const finished = roundsFinished(position);
  if (penalties.length === 1) return nothing;
  return html`<div class="rounds" dir=${localize.direction}>
    ${localize.text(messages.round, { round, rounds: penalties.length })}
    <div>
      ${penalties.map((missed, i) => html`<i class=${i >= finished ? '' : missed ? 'later' : 'first'}></i>`)}
    </div>
  </div>`;
}

/** The latest rounds that were missed, each with a right answer. */
function renderMisses({ position, settings }: Match<SumLevelsTypes>, localize: Localize): unknown {
  const missed = position.penalties.flatMap((penalty, index) => (penalty ? index + 1 : []));
  const calculations = new Set<string>();
  while (missed.length && calculations.size < MAX_MISSES_SHOWN) {
    const round = drawRound(position, missed.pop()!, settings);
    calculations.add(writeCalculation(round, anAnswer(round), localize));
  }
  if (!calculations.size) return nothing;
  return html`<ul class="misses" part="misses" aria-label=${localize.text(messages.toRemember)}>
    ${[...calculations].reverse().map((calculation) => html`<li>${calculation}</li>`)}
  </ul>`;
}

/** What a finished game says of itself, in the status and on its card. */
export function endingOf({ match, kit: { frame, localize } }: Scene, more: unknown = nothing) {
  const { right, rounds } = match.result!;
  const won = localize.text(messages.won);
  const summary = localize.text(messages.summary, { right, rounds });
  const detail = html`<p>${summary}</p>
    ${renderMisses(match, localize)}${more}`;
  return {
    // "Finished" is a heading, and needs a full stop to be a sentence.
    verdict: frame.hasFallenShort ? `${localize.text(messages.gameFinished)}.` : won,
    summary,
    card: frame.endCard(match, won, detail),
  };
}
