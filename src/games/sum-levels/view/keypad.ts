// The field that an answer is typed in, and the keypad that types in it. The field alone holds what
// has been typed, so a digit costs no render.
import { html, nothing } from 'lit';
import { button, range, type Localize } from '../../../kit/index.js';
import { drawRound } from '../deal/draw.js';
import { messages } from '../messages.js';
import { decimalMark } from '../notation.js';
import { toNumber } from '../terms.js';
import { MAX_ANSWER_LENGTH } from '../typed-answer.js';
import { renderStart, type Scene } from './shared.js';

const ICON_ERASE = 'M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5';
export const ICON_TICK = 'M4 13l5 5L20 7';

export const fieldIn = (root: ShadowRoot) => root.querySelector<HTMLInputElement>('.answer input');

/** Adds a character to the answer, or with none takes the last away. */
export function type(root: ShadowRoot, character?: string): void {
  const field = fieldIn(root);
  if (!field) return;
  field.value = character
    ? (field.value + character).slice(0, MAX_ANSWER_LENGTH)
    : field.value.slice(0, -1);
}

/** A right answer leads straight to the next round, so that it costs its digits and one key. */
function submit({ root, play, kit }: Scene): void {
  const field = fieldIn(root);
  if (field && !play({ type: 'answer', value: field.value }))
    return kit.status.announce([messages.notANumber]);
  play({ type: 'next' });
}

export function submitByKey(scene: Scene): void {
  if (scene.kit.offers('check')) submit(scene);
}

/** The keys beside the digits. They suit the whole game, and so tell nothing of one answer. */
function extraKeys({ match: { position, settings } }: Scene, localize: Localize) {
  const { questions, numbers, rounds, kind, min } = settings;
  const ownCount = questions ? rounds : numbers ? 1 : 0;
  const own = range(ownCount).flatMap((index) => {
    const { levels, target } = drawRound(position, index + 1, settings);
    return [...levels.flat(), target];
  });
  const isDealt = ownCount < rounds;
  const hasDecimals = kind === 'tenths' || kind === 'hundredths';
  const needs = {
    minus: (isDealt && min < 0) || own.some((term) => toNumber(term) < 0),
    point: (isDealt && hasDecimals) || own.some((term) => typeof term === 'number' && term % 1),
    slash: (isDealt && kind === 'fractions') || own.some((term) => typeof term === 'string'),
  };
  const keys = { minus: '−', point: decimalMark(localize), slash: '/' };
  return Object.entries(keys).filter(([name]) => needs[name as keyof typeof needs]);
}

export function renderKeypad(scene: Scene): unknown {
  const { match, kit, root } = scene;
  const { localize } = kit;
  const { phase } = match.position;
  const disabled = phase === 'idle' || phase === 'right';
  const key = (name: string, character: string) =>
    button(character, () => type(root, character), { name: `key ${name}`, disabled });
  const digit = (number: number) => key('digit', localize.number(number));
  // After a tap the keys stay with the field, where Enter checks and does not press this again.
  const refocus = ({ detail }: MouseEvent) =>
    detail && fieldIn(root)?.focus({ preventScroll: true });
  return html`<div class="keypad" part="keypad" @click=${refocus}>
    ${range(9).map((i) => digit(i + 1))}
    <div>${digit(0)}${extraKeys(scene, localize).map(([name, text]) => key(name, text))}</div>
    ${button(localize.text(messages.erase), () => type(root), { name: 'key erase', classes: 'erase', path: ICON_ERASE, disabled })}
    ${
      phase === 'right' && !match.isOver
        ? button(localize.text(messages.next), () => submit(scene), {
            name: 'next',
            classes: 'primary next',
            path: 'M5 12h14M13 6l6 6-6 6',
          })
        : button(localize.text(messages.done), () => submit(scene), {
            name: 'check',
            classes: 'primary',
            path: ICON_TICK,
            disabled,
          })
    }
    ${phase === 'idle' ? renderStart(scene) : nothing}
  </div>`;
}

/** `hint` is the answer to be copied after a miss. */
export function renderField(scene: Scene, label: string, hint: string | undefined): unknown {
  const { kit } = scene;
  const onKey = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' || event.repeat || event.isComposing) return;
    // The focus may move to a button at the end, which this same press must not reach.
    event.preventDefault();
    submitByKey(scene);
  };
  // A phone's own keyboard would cover the game, and is wanted only in the keypad's absence.
  const hasKeypad = kit.offers('keypad') && kit.offers('panel');
  return html`<input
    class="next"
    part="answer"
    aria-label=${label}
    placeholder=${hint ?? nothing}
    inputmode=${hasKeypad ? 'none' : 'text'}
    enterkeyhint="done"
    autocomplete="off"
    spellcheck="false"
    maxlength=${MAX_ANSWER_LENGTH}
    @keydown=${onKey}
  />`;
}
