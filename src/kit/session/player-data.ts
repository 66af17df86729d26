import type { AuthorSettings } from '../kernel/author-settings.js';
import type { GameTypes } from '../kernel/game.js';
import { Ledger } from '../kernel/ledger.js';
import { isDated } from '../kernel/schedule.js';
import type { AnySettings } from '../kernel/settings.js';
import type { Text } from '../kernel/text.js';
import { Knowledge } from '../storage/knowledge.js';
import { Shelf } from '../storage/shelf.js';
import type { Likeness } from './decide.js';

/** What decides which games an author has asked for. */
const gameOf = <T extends GameTypes>({ fixed, common }: AuthorSettings<T>): string =>
  JSON.stringify([fixed, common.date, common.since, common.every]);

/** One player at one set of the author's settings: all that outlasts a single match. */
export class PlayerData<T extends GameTypes> {
  /** It is replaced when settings change that call for no other game, such as the theme. */
  author: AuthorSettings<T>;
  readonly ledger: Ledger;
  readonly knowledge: Knowledge<T>;
  /** Only a game with a storage key or a date keeps any match but the one in hand. */
  readonly shelf: Shelf<T> | undefined;
  preferences: AnySettings;
  /** Something that the player has yet to be told. */
  notice: Text | undefined;
  /** The latest storage key. From one to another is another player; gaining or losing one is not. */
  readonly #player: string | null;

  constructor(author: AuthorSettings<T>, previous: PlayerData<T> | undefined) {
    const key = author.common['storage-key'];
    const same = previous && !previous.#isAnotherPlayer(key) ? previous : undefined;
    this.author = author;
    this.#player = key ?? (same ? same.#player : null);
    this.ledger = same?.ledger ?? new Ledger();
    this.knowledge = new Knowledge(author, same?.knowledge.text);
    this.preferences = same?.preferences ?? {};
    if (key || isDated(author)) this.shelf = new Shelf(this);
  }

  likenessTo(author: AuthorSettings<T>): Likeness {
    const key = author.common['storage-key'];
    if (gameOf(author) !== gameOf(this.author) || this.#isAnotherPlayer(key)) return 'different';
    return key === this.author.common['storage-key'] ? 'same' : 'same but for the key';
  }

  #isAnotherPlayer(key: string | null): boolean {
    return !!key && !!this.#player && key !== this.#player;
  }
}
