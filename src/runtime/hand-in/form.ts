import type { Phrase } from '../../kit/kernel/text.js';
import { messages } from '../messages.js';
import type { PageLanguage } from '../page/language.js';
import { create, createNote } from '../page/page.js';
import { handInLine, MAX_NAME_LENGTH } from './line.js';

/** Returns whether the text reached the clipboard. */
async function copy(text: string): Promise<boolean> {
  // The old command comes first: frames refuse the new one unless their page has allowed it.
  const fill = (event: ClipboardEvent) => {
    event.clipboardData!.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill);
  const isCopied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  if (isCopied) return true;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

type Outcome = 'nameFirst' | 'copied' | 'copyByHand';

/** A name and a button that copies it with a record. It is no `<form>`, which a sandbox disables. */
export class HandInForm {
  readonly element = create('div', { className: 'hand-in', slot: 'end' });
  // Pupils share computers, so no name is suggested.
  readonly #name = create('input', { maxLength: MAX_NAME_LENGTH, autocomplete: 'off' });
  readonly #button = create('button');
  readonly #line = create('input', { readOnly: true, dir: 'ltr' });
  readonly #note = createNote('status');
  readonly #language: PageLanguage;
  readonly #onCopied: (record: string) => void;
  #record = '';
  #invitation: Phrase = [messages.invitation];
  /** What came of the last press. It holds only until the name or the record changes. */
  #outcome: Outcome | undefined;

  constructor(language: PageLanguage, onCopied: (record: string) => void) {
    this.#language = language;
    this.#onCopied = onCopied;
    this.element.append(this.#note, this.#name, this.#button, this.#line);
    this.#button.addEventListener('click', () => void this.#copy());
    this.#name.addEventListener('keydown', ({ key, isComposing }) => {
      if (key === 'Enter' && !isComposing) void this.#copy();
    });
    this.#name.addEventListener('input', () => this.#show(undefined));
    language.watch(() => this.#draw());
  }

  offer(record: string, invitation: Phrase): void {
    const isSame = record === this.#record;
    this.#record = record;
    this.#invitation = invitation;
    this.#show(isSame ? this.#outcome : undefined);
  }

  async #copy(): Promise<void> {
    const [name, record] = [this.#name.value, this.#record];
    if (!name.trim()) {
      this.#show('nameFirst');
      return this.#name.focus();
    }
    this.#line.value = handInLine({ name, record });
    if (await copy(this.#line.value)) {
      this.#show('copied');
      return this.#onCopied(record);
    }
    this.#show('copyByHand');
    this.#line.focus();
    this.#line.select();
  }

  #show(outcome: Outcome | undefined): void {
    this.#outcome = outcome;
    this.#draw();
  }

  #draw(): void {
    const { localize } = this.#language;
    const said: Phrase = this.#outcome ? [messages[this.#outcome]] : this.#invitation;
    this.#name.placeholder = localize.text(messages.yourName);
    this.#name.setAttribute('aria-label', this.#name.placeholder);
    this.#line.setAttribute('aria-label', localize.text(messages.copyByHand));
    this.#line.toggleAttribute('hidden', this.#outcome !== 'copyByHand');
    this.#language.write(this.#button, [messages.copy]);
    this.#language.write(this.#note, said);
  }
}
