import { CATALOG, type Tag } from '../../games/catalog.js';
import { readAttributes } from '../../kit/kernel/author-settings.js';
import { readDay } from '../../kit/kernel/days.js';
import { dealing, seedKey } from '../../kit/kernel/deal.js';
import type { Attributes, Exercise } from '../../kit/kernel/definition.js';
import { ownDealsOf, type GameTypes } from '../../kit/kernel/game.js';
import type { Localize } from '../../kit/kernel/localize.js';
import type { Work } from '../../kit/kernel/work.js';
import type { Portion } from './pages.js';

/** How often to deal again for an exercise that is new. A tiny game soon has no more. */
const MAX_TRIES = 20;

const identityOf = ({ identity, task }: Exercise) => identity ?? task.source;

/** Deals one step's exercises, for one sheet after another. */
export class ExerciseDealer {
  readonly #tag: Tag;
  readonly #settings: GameTypes['settings'];
  readonly #key: number;
  readonly #localize: Localize;
  /** The deals that earlier sheets have, which are passed over while there may be others. */
  readonly #dealt = new Set<string>();
  #mayFindNew: boolean;
  #deal = 0;

  constructor(tag: Tag, attributes: Attributes, seed: string, localize: Localize) {
    const { game } = CATALOG[tag];
    const { settings, common } = readAttributes(game, attributes);
    this.#tag = tag;
    this.#settings = settings;
    this.#key = seedKey(settings.seed ?? seed, readDay(common.date ?? ''))!;
    this.#localize = localize;
    this.#mayFindNew = !ownDealsOf(game, settings);
  }

  /** As many exercises as this many deals have, with none twice; fewer if there are no others. */
  *take(deals: number): Work<Pick<Portion, 'instructions' | 'exercises'>> {
    const taken = new Map<string, Exercise>();
    // An author's own list may mix puzzles that have different rules.
    const rules = new Set<string>();
    let wanted: number | undefined;
    let misses = 0;
    while (taken.size < (wanted ?? 1) && misses < MAX_TRIES) {
      const { instructions, exercises } = yield* this.#next();
      const before = taken.size;
      wanted ??= deals * exercises.length;
      for (const exercise of exercises) {
        const identity = identityOf(exercise);
        if (taken.size < wanted && !taken.has(identity)) taken.set(identity, exercise);
      }
      misses = taken.size > before ? 0 : misses + 1;
      if (!misses) rules.add(instructions);
    }
    return { instructions: [...rules].join(' '), exercises: [...taken.values()] };
  }

  *#next(): Work<Pick<Portion, 'instructions' | 'exercises'>> {
    const { game, worksheet } = CATALOG[this.#tag];
    for (let tries = 1; ; tries++) {
      const match = yield* dealing(game, this.#settings, this.#key, this.#deal++);
      const exercises = worksheet!.exercises(match, this.#localize);
      const whole = exercises.map(identityOf).join();
      yield;
      this.#mayFindNew &&= tries < MAX_TRIES;
      if (this.#dealt.has(whole) && this.#mayFindNew) continue;
      this.#dealt.add(whole);
      const instructions = this.#localize.text(...worksheet!.instructions(match.settings));
      return { instructions, exercises };
    }
  }
}
