// "Who is playing?", which a shared computer asks before it shows the game.
import { hash } from '../../kit/kernel/random.js';
import type { Text, Values } from '../../kit/kernel/text.js';
import { keyForPlayer } from '../../kit/storage/knowledge.js';
import { tidy } from '../hand-in/line.js';
import { messages } from '../messages.js';
import { reportHeight } from '../page/height.js';
import type { PageLanguage } from '../page/language.js';
import { create, createButton, createNameField, createNote, setTheme } from '../page/page.js';
import { LESSON_TAG } from '../tree.js';
import { addName, knownNames, removeName } from './names.js';

class Chooser {
  readonly element = create('div', { className: 'chooser' });
  readonly #language: PageLanguage;
  readonly #onChosen: (name: string) => void;

  constructor(language: PageLanguage, onChosen: (name: string) => void) {
    this.#language = language;
    this.#onChosen = onChosen;
    this.#askWho();
  }

  #askWho(): void {
    const hasNames = knownNames().length > 0;
    const note = createNote('status', this.#text(messages.namesStay));
    const begin = () => {
      if (tidy(field.value)) return this.#onChosen(addName(tidy(field.value)));
      note.textContent = this.#text(messages.nameFirst);
      field.focus();
    };
    const field = createNameField(begin);
    field.placeholder = this.#text(hasNames ? messages.newPlayer : messages.yourName);
    field.setAttribute('aria-label', this.#text(messages.yourName));
    const entry = this.#row(field, this.#button(messages.beginPlaying, begin, 'primary'));
    const removal = this.#row(this.#button(messages.removeName, () => this.#askWhich(), 'quiet'));
    this.#draw(
      this.#text(messages.whoIsPlaying),
      hasNames ? [this.#names(this.#onChosen), entry, note, removal] : [entry, note],
    );
  }

  #askWhich(): void {
    this.#draw(this.#text(messages.removeWhich), [
      this.#names((name) => this.#confirmRemoval(name)),
      this.#row(this.#button(messages.keepPlayer, () => this.#askWho())),
    ]);
  }

  #confirmRemoval(name: string): void {
    const remove = () => {
      removeName(name);
      this.#askWho();
    };
    this.#draw(this.#text(messages.removeQuestion, { name: `\u2068${name}\u2069` }), [
      this.#row(
        this.#button(messages.keepPlayer, () => this.#askWho(), 'primary'),
        this.#button(messages.removePlayer, remove),
      ),
    ]);
  }

  #names(onPressed: (name: string) => void): HTMLElement {
    const { compare } = new Intl.Collator(this.#language.localize.locale, { numeric: true });
    const list = create('div', { className: 'names' });
    for (const name of knownNames().sort(compare)) {
      const button = create('button', { textContent: name, dir: 'auto' });
      button.addEventListener('click', () => onPressed(name));
      // A colour of its own helps a young child to find their name again.
      button.style.setProperty('--hue', `${hash(name) % 360}`);
      list.append(button);
    }
    return list;
  }

  #draw(question: string, parts: HTMLElement[]): void {
    const heading = create('h1', { textContent: question, tabIndex: -1 });
    const title = create('p', { textContent: document.title, dir: 'auto' });
    this.element.replaceChildren(title, heading, ...parts);
    // The first time it is not in the page yet, so a frame takes no focus from its host.
    heading.focus();
  }

  #row(...parts: HTMLElement[]): HTMLElement {
    const row = create('div', { className: 'row' });
    row.append(...parts);
    return row;
  }

  #button(label: Text, act: () => void, className?: string): HTMLElement {
    return Object.assign(createButton(act, className), { textContent: this.#text(label) });
  }

  #text(text: Text, values?: Values): string {
    return this.#language.localize.text(text, values);
  }
}

/** Games with other settings are kept apart under one key, and so are lessons that have an id. */
const defaultKey = (element: Element): string =>
  element.localName === LESSON_TAG && !element.hasAttribute('lesson-id')
    ? `lesson-${hash(element.outerHTML)}`
    : 'page';

/** Asks for a name, and gives that player's storage key to an element that is not in the page yet. */
export async function askWhoIsPlaying(element: Element, language: PageLanguage): Promise<string> {
  const main = document.querySelector('main')!;
  setTheme(element.getAttribute('theme'));
  const name = await new Promise<string>((resolve) => {
    main.append(new Chooser(language, resolve).element);
    reportHeight(element.localName);
  });
  main.replaceChildren();
  const key = element.getAttribute('storage-key')?.trim() || defaultKey(element);
  element.setAttribute('storage-key', keyForPlayer(name, key));
  return name;
}
