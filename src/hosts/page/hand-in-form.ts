import type { Phrase } from '../../core/text.js';
import type { Localize } from '../../core/localize.js';
import { handInLine, MAX_NAME_LENGTH } from '../hand-in.js';
import { isPlayed, snakeState, type AnyGame } from './game.js';
import { messages } from './messages.js';
import { create, createNote } from './page.js';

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

/** A name and a button that copies it with a record. It is no `<form>`, which a sandbox disables. */
function createForm(localize: Localize) {
  const label = localize.text(messages.yourName);
  const name = create('input', {
    ariaLabel: label,
    placeholder: label,
    maxLength: MAX_NAME_LENGTH,
    // Pupils share computers.
    autocomplete: 'off',
  });
  const button = create('button', { textContent: localize.text(messages.copy) });
  const line = create('input', {
    ariaLabel: localize.text(messages.copyByHand),
    readOnly: true,
    dir: 'ltr',
  });
  const note = createNote('status');
  const element = create('div', { className: 'hand-in', slot: 'end' });
  element.append(note, name, button, line);
  let record = '';
  let copied = '';

  const say = (...phrase: Phrase) => {
    note.textContent = localize.text(...phrase);
    line.hidden = phrase[0] !== messages.copyByHand;
  };
  const handIn = async () => {
    if (!name.value.trim()) {
      say(messages.nameFirst);
      return name.focus();
    }
    line.value = handInLine({ name: name.value, record });
    if (await copy(line.value)) {
      copied = record;
      return say(messages.copied);
    }
    say(messages.copyByHand);
    line.focus();
    line.select();
  };
  button.addEventListener('click', () => void handIn());
  name.addEventListener('keydown', ({ key, isComposing }) => {
    if (key === 'Enter' && !isComposing) void handIn();
  });

  const offer = (offered: string, invitation: Phrase) => {
    if (offered !== record) say(...invitation);
    record = offered;
  };
  return { element, offer, say, isCopied: (offered: string) => offered === copied };
}

/** Lets the player copy a finished game, with their name, from its end card. */
export function offerHandIn(game: AnyGame, localize: Localize): void {
  const { element, offer, say, isCopied } = createForm(localize);
  // Classic Snake deals again at once and so has no end card. Its form goes under the game, and
  // holds the best run, which a stray key after the crash cannot replace.
  let best: { record: string; count: number } | undefined;
  // New game must not throw away a result that has yet to be copied.
  let last: string | undefined;

  const place = () => {
    if (game.result && isPlayed(game)) {
      offer((last = game.save()!), [messages.invitation]);
      if (element.parentNode !== game) game.append(element);
    } else if (best || (last && !isCopied(last))) {
      if (best) offer(best.record, [messages.bestRun, { count: best.count }]);
      else say(messages.lastGame);
      if (game.nextSibling !== element) game.after(element);
    } else {
      element.remove();
    }
  };

  game.addEventListener('game-end', ({ detail: { record } }) => {
    const snake = snakeState(game);
    const isBest = snake && snake.eaten >= (best?.count ?? 0);
    if (isBest && snake.settings.rules === 'classic' && isPlayed(game))
      best = { record, count: snake.eaten };
    queueMicrotask(place);
  });
  game.addEventListener('game-deal', () => queueMicrotask(place));
  // A stored game may have been resumed at its end.
  void game.ready.then(place);
}
