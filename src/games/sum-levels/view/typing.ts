// The game in which a result is typed. It is fetched only for `ask="result"`.
import { html, nothing } from 'lit';
import {
  button,
  icon,
  isPlain,
  plainText,
  sum,
  type GameView,
  type Localize,
  type Sentences,
} from '../../../kit/index.js';
import { drawRound } from '../deal/draw.js';
import { messages } from '../messages.js';
import { inWords, writeCalculation, writeTerm } from '../notation.js';
import { anAnswer, type Round } from '../round.js';
import { SIGNS, toNumber } from '../terms.js';
import { judge } from '../typed-answer.js';
import { renderTerm, widest } from './board.js';
import { fieldIn, ICON_TICK, renderField, renderKeypad, submit, type } from './keypad.js';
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
function renderLast({ match: { position, settings }, kit: { localize } }: Scene): unknown {
  if (position.round === 1 || position.phase !== 'picking') return nothing;
  const last = drawRound(position, position.round - 1, settings);
  return html`<p class="last" aria-hidden="true">
    ${icon(ICON_TICK)}${writeCalculation(last, anAnswer(last), localize)}
  </p>`;
}

function renderQuestion(scene: Scene): unknown {
  const { position } = scene.match;
  const { localize } = scene.kit;
  const { phase, levels, target } = position;
  const isAsking = phase === 'picking' || phase === 'wrong';
  // The field is sized by the question, for the answer's own length would be a clue.
  const room = Math.min(12, 1 + levels.flat().join('').length);
  const width = sum(levels.map((level) => widest(level) + 2)) + room;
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
        localize.text(messages.copy, { result: inWords(position.target, localize) }),
      ];
    }
  }
}

export function viewTyping(scene: Scene): GameView {
  const { match, kit, play, garden } = scene;
  const { localize } = kit;
  const { position } = match;
  const ending = match.isOver ? endingOf(match, kit) : undefined;
  const start = () =>
    button(localize.text(messages.start), () => play({ type: 'start' }), {
      name: 'start',
      classes: 'primary next',
    });
  return {
    board: garden ?? renderSlate(scene),
    controls: html`${position.phase === 'idle' ? start() : renderKeypad(scene)}${ending?.card}`,
    status: ending ? [ending.verdict, ending.summary] : describe(scene),
    unseenStatus: position.phase === 'picking' ? `${say(position, localize)} =` : '',
    mainRules: messages.rulesResult,
  };
}

/** Typing goes to the answer from anywhere in the game. */
export function useKey(event: KeyboardEvent, scene: Scene): boolean {
  const { root, match, play } = scene;
  const { key } = event;
  const isOnButton = (event.target as Element).matches('button');
  const isCharacter = /^[-\d.,٫/]$/.test(plainText(key));
  if (!isPlain(event) || match.isOver) return false;
  if (key === 'Enter' && !isOnButton && !event.repeat) {
    if (!play({ type: 'start' })) submit(scene);
    return true;
  }
  if (!fieldIn(root) || !(isCharacter || key === 'Backspace')) return false;
  type(root, isCharacter ? key : undefined);
  fieldIn(root)!.focus();
  return true;
}
