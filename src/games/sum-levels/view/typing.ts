// The game in which a result is typed. It is fetched only for `ask="result"`.
import { html, nothing } from 'lit';
import {
  icon,
  isPlain,
  plainText,
  sum,
  type GameView,
  type Localize,
  type Sentences,
} from '../../../kit/index.js';
import { clamp } from '../deal/answer.js';
import { drawRound } from '../deal/draw.js';
import { messages } from '../messages.js';
import { inWords, writeCalculation, writeTerm } from '../notation.js';
import { anAnswer, type Round } from '../round.js';
import { SIGNS, toNumber, type Term } from '../terms.js';
import { judge } from '../typed-answer.js';
import { renderTerm, widest } from './board.js';
import { fieldIn, ICON_TICK, renderField, renderKeypad, submitByKey, type } from './keypad.js';
import { renderPicture } from './picture.js';
import { endingOf, renderRounds, type Scene } from './shared.js';

export { styles } from './typing-styles.js';

const renderOperands = ({ operation, levels }: Round, localize: Localize) =>
  levels.map(([term], level) => {
    const shown = renderTerm(term!, localize);
    return html`${level ? html`<span>${SIGNS[operation]}</span>` : nothing}
      <span>${level && toNumber(term!) < 0 ? html`(${shown})` : shown}</span>`;
  });

/** The calculation as it is said, with its fractions in words. */
const say = ({ operation, levels }: Round, localize: Localize) =>
  levels.map(([term]) => inWords(term!, localize)).join(` ${SIGNS[operation]} `);

/** The round before this one, which stays in sight while the next is asked. */
function renderLast({ match, kit: { localize }, flowerOf }: Scene): unknown {
  const { position, settings } = match;
  if (position.round === 1 || position.phase !== 'picking') return nothing;
  const last = drawRound(position, position.round - 1, settings);
  return html`<p class="last" aria-hidden="true">
    ${icon(ICON_TICK)}${writeCalculation(last, anAnswer(last), localize)}${flowerOf?.(last)}
  </p>`;
}

function renderQuestion(scene: Scene): unknown {
  const { position } = scene.match;
  const { localize } = scene.kit;
  const { phase, levels, target } = position;
  const isAsking = phase === 'picking' || phase === 'wrong';
  // The field is sized by the question, for the answer's own length would be a clue.
  const room = clamp(levels.flat().join('').length, [3, 12]) + 0.3;
  const hasBrackets = (level: Term[], index: number) => index > 0 && toNumber(level[0]!) < 0;
  const width =
    sum(levels.map((level, i) => widest(level) + (hasBrackets(level, i) ? 4 : 2))) + room;
  const hint = phase === 'wrong' ? writeTerm(target, localize) : undefined;
  const idle = html`<span>?</span><span>${SIGNS[position.operation]}</span><span>?</span>`;
  return html`<p class="question" part="sum" .style=${`--room:${room};--width:${width}`}>
    ${phase === 'idle' ? idle : renderOperands(position, localize)}<span>=</span>
    <span class="answer">
      ${isAsking ? renderField(scene, localize.text(messages.answer), hint) : nothing}
      ${phase === 'right' ? renderTerm(target, localize) : nothing}
    </span>
  </p>`;
}

function renderSlate(scene: Scene): unknown {
  const { position } = scene.match;
  const { localize } = scene.kit;
  const lesson = () =>
    html`<figure part="picture">
      ${renderPicture(position, localize)}
      <figcaption>${writeCalculation(position, anAnswer(position), localize)}</figcaption>
    </figure>`;
  return html`<div class="slate ${position.phase}" part="board">
    ${renderRounds(position, localize)}
    <div class="above">${position.phase === 'wrong' ? lesson() : renderLast(scene)}</div>
    ${renderQuestion(scene)}
  </div>`;
}

function describe({ match, kit }: Scene): Sentences {
  const { localize } = kit;
  const { position } = match;
  const move = kit.current.lastTurn?.move;
  switch (position.phase) {
    case 'idle':
      return [localize.text(messages.introResult)];
    case 'picking':
      return [move?.type === 'next' && localize.text(messages.right), localize.text(messages.type)];
    case 'right':
      return [localize.text(messages.right)];
    case 'wrong': {
      const isUnfinished =
        move?.type === 'answer' && judge(position, `${move.value}`)?.isUnfinished;
      return [
        localize.text(isUnfinished ? messages.unfinished : messages.wrong),
        localize.text(messages.typeThat, { result: inWords(position.target, localize) }),
      ];
    }
  }
}

export function viewTyping(scene: Scene): GameView {
  const { match, kit } = scene;
  const { localize } = kit;
  const { position } = match;
  const ending = match.isOver ? endingOf(scene) : undefined;
  return {
    board: renderSlate(scene),
    controls: html`${renderKeypad(scene)}${ending?.card}`,
    status: ending ? [ending.verdict, ending.summary] : describe(scene),
    unseenStatus: position.phase === 'picking' ? `${say(position, localize)} =` : '',
  };
}

/** Typing goes to the answer from anywhere in the game. */
export function useKey(event: KeyboardEvent, scene: Scene): boolean {
  const { root, match, kit, play } = scene;
  const { key } = event;
  const isOnButton = (event.target as Element).matches('button');
  const isCharacter = /^[-\d.,٫/]$/.test(plainText(key));
  if (!isPlain(event) || match.isOver) return false;
  if (key === 'Enter' && !isOnButton && !event.repeat) {
    if (match.position.phase !== 'idle') submitByKey(scene);
    else if (kit.offers('start')) play({ type: 'start' });
    return true;
  }
  if (!fieldIn(root) || !(isCharacter || key === 'Backspace')) return false;
  type(root, isCharacter ? key : undefined);
  fieldIn(root)!.focus();
  return true;
}
