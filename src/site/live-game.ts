import { html, noChange, nothing } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Attributes } from '../kit/kernel/definition.js';
import type { LessonFile, LessonStep } from '../lesson/file.js';
import { withArithmeticLeftToRight } from '../runtime/arithmetic.js';

class LiveGame extends Directive {
  #game: HTMLElement | undefined;

  render({ tag, attributes }: { tag: string; attributes: Attributes }): unknown {
    const isNew = this.#game?.localName !== tag;
    const game = isNew ? (this.#game = document.createElement(tag)) : this.#game!;
    for (const name of game.getAttributeNames()) {
      if (!Object.hasOwn(attributes, name)) game.removeAttribute(name);
    }
    for (const [name, text] of Object.entries(attributes)) {
      if (game.getAttribute(name) !== text) game.setAttribute(name, text);
    }
    return isNew ? game : noChange;
  }
}

/** A game's element, kept from one render to the next so that its game goes on. */
export const liveGame = directive(LiveGame);

function liveStep(step: LessonStep): unknown {
  const { text = '', game, attributes, weight = 1, minimum } = step;
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  const grading = { 'data-weight': `${weight}`, ...(minimum && { 'data-minimum': `${minimum}` }) };
  return html`<section>
    ${lines.map((line) => html`<p class="instructions" dir="auto">${withArithmeticLeftToRight(line)}</p>`)}
    ${game ? liveGame({ tag: game, attributes: { ...attributes, ...grading } }) : nothing}
  </section>`;
}

/** A lesson's element. It goes on while its words change, and begins afresh when its games do. */
export const liveLesson = (lesson: LessonFile, attributes: Attributes = {}): unknown =>
  keyed(
    JSON.stringify(lesson.steps.map((step) => ({ ...step, text: undefined }))),
    html`<game-lesson
      lang=${ifDefined(lesson.lang)}
      seed=${ifDefined(lesson.seed)}
      pass-mark=${ifDefined(lesson.passMark)}
      theme=${ifDefined(attributes.theme)}
      storage-key=${ifDefined(attributes['storage-key'])}
    >
      ${lesson.steps.map(liveStep)}
    </game-lesson>`,
  );
