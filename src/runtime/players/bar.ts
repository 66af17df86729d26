import { messages } from '../messages.js';
import type { PageLanguage } from '../page/language.js';
import { create, createButton } from '../page/page.js';

interface Options {
  /** The name that was given, if the page asked for one. */
  player?: string;
  /** Throws away work that is kept under no name. The player is asked first. */
  clear?: () => void;
}

/** The line above a game with which one child makes way for the next. */
export class PlayerBar {
  readonly element = create('div', { className: 'player' });

  constructor(language: PageLanguage, { player = '', clear }: Options) {
    const startOver = () => {
      clear?.();
      location.reload();
    };
    const ask = () => {
      this.element.replaceChildren(question, agree, cancel);
      cancel.focus();
    };
    const rest = () => {
      this.element.replaceChildren(name, leave);
      leave.focus();
    };
    const name = create('bdi', { textContent: player });
    const leave = createButton(clear ? ask : startOver, 'quiet');
    const question = create('span', { id: 'clear-question' });
    const agree = createButton(startOver, 'quiet');
    const cancel = createButton(rest, 'quiet');
    for (const button of [agree, cancel]) button.setAttribute('aria-describedby', question.id);
    language.watch(() => {
      language.write(leave, [messages.someoneElse]);
      language.write(question, [messages.clearQuestion]);
      language.write(agree, [messages.clearWork]);
      language.write(cancel, [messages.keepPlayer]);
    });
    rest();
  }

  /** With nothing to clear, it only holds its place. */
  set isOfUse(isOfUse: boolean) {
    this.element.classList.toggle('unused', !isOfUse);
  }
}
