import { today, writeDay } from '../../kit/kernel/days.js';
import type { Phrase } from '../../kit/kernel/text.js';
import { messages } from '../messages.js';
import type { PageLanguage } from '../page/language.js';
import { create, createButton, createNameField, createNote } from '../page/page.js';
import { handInLine, tidy, type HandIn } from './line.js';

const MAX_LETTERS_IN_FILE_NAME = 30;

const isFramed = window.parent !== window;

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

/** Words in any script, with nothing that a disk could refuse. */
function forFileName(text: string): string {
  const words = text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return [...words.join('-')].slice(0, MAX_LETTERS_IN_FILE_NAME).join('');
}

/** Downloads a file such as `Ada_2026-12-24_Week-3.txt`, so that a class's files share a folder. */
function save({ name, record }: HandIn): void {
  const date = writeDay(today());
  const hasOwnTitle = !!document.querySelector('main[data-titled]');
  const line = handInLine({ name, record, date, title: hasOwnTitle ? document.title : '' });
  const href = URL.createObjectURL(new Blob([`${line}\r\n`], { type: 'text/plain;charset=utf-8' }));
  const stem = [forFileName(name), date, forFileName(document.title)].filter(Boolean).join('_');
  create('a', { href, download: `${stem}.txt` }).click();
  // Safari is still reading the file when the click returns.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

type Outcome = 'nameFirst' | 'copied' | 'copyByHand' | 'saved';

/** A name, and buttons that save it or copy it with a record. */
export class HandInForm {
  readonly element = create('div', { className: 'hand-in', slot: 'end' });
  readonly #name = createNameField(() => void this.#copy());
  readonly #saveButton = createButton(() => this.#save(), 'primary');
  readonly #copyButton = createButton(() => void this.#copy());
  readonly #line = create('input', { readOnly: true, dir: 'ltr' });
  readonly #note = createNote('status');
  readonly #language: PageLanguage;
  readonly #onHandedIn: (record: string) => void;
  #record = '';
  #invitation: Phrase = [messages.invitation];
  /** What came of the last press. It holds only until the name or the record changes. */
  #outcome: Outcome | undefined;

  constructor(language: PageLanguage, name: string, onHandedIn: (record: string) => void) {
    this.#language = language;
    this.#onHandedIn = onHandedIn;
    this.#name.value = name;
    // Spelt in one way all week, a name keeps its one row in Class results.
    this.#name.hidden = !!name;
    this.element.append(this.#note, this.#name, this.#saveButton, this.#copyButton, this.#line);
    this.#name.addEventListener('input', () => this.#show(undefined));
    language.watch(() => this.#draw());
  }

  offer(record: string, invitation: Phrase): void {
    const isSame = record === this.#record;
    this.#record = record;
    this.#invitation = invitation;
    this.#show(isSame ? this.#outcome : undefined);
  }

  /** Asks for the name if there is none yet. */
  #filledIn(): HandIn | undefined {
    const name = tidy(this.#name.value);
    if (name) return { name, record: this.#record };
    this.#show('nameFirst');
    this.#name.focus();
    return undefined;
  }

  #save(): void {
    const handIn = this.#filledIn();
    if (!handIn) return;
    save(handIn);
    this.#show('saved');
    // A frame's host may forbid downloads, and nothing tells us so.
    if (!isFramed) this.#onHandedIn(handIn.record);
  }

  async #copy(): Promise<void> {
    const handIn = this.#filledIn();
    if (!handIn) return;
    this.#line.value = handInLine(handIn);
    if (await copy(this.#line.value)) {
      this.#show('copied');
      return this.#onHandedIn(handIn.record);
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
    this.element.classList.toggle('done', this.#outcome === 'saved' || this.#outcome === 'copied');
    this.#line.toggleAttribute('hidden', this.#outcome !== 'copyByHand');
    this.#language.write(this.#saveButton, [messages.save]);
    this.#language.write(this.#copyButton, [messages.copy]);
    this.#language.write(this.#note, said);
  }
}
