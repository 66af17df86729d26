// The plan of a lesson in a page, from its attributes and its steps' elements.
import { COMMON_SETTINGS } from '../kit/kernel/author-settings.js';
import type { Day } from '../kit/kernel/days.js';
import { Problem } from '../kit/kernel/problem.js';
import { readSetting, seed as seedSetting } from '../kit/kernel/settings.js';
import { messages } from './messages.js';
import {
  inStep,
  MAX_PASS_MARK,
  MAX_STEPS,
  MAX_WEIGHT,
  readAmount,
  readId,
  StepProblem,
  stepSeed,
  type AwaitedGame,
  type Plan,
} from './plan.js';
import type { StepPlayer } from './step-player.js';
import type { Step } from './steps.js';

export type LessonInputs = Record<
  'lessonId' | 'seed' | 'storageKey' | 'theme' | 'passMark',
  unknown
>;

interface LessonSettings extends Pick<Plan, 'id' | 'seed' | 'passMark'> {
  /** What the lesson is stored under, if anything. */
  key: string | null;
  theme: string | null;
}

/** Throws a `Problem`. */
export function readInputs(inputs: LessonInputs): LessonSettings {
  const read = (name: 'storage-key' | 'theme', given: unknown) =>
    (readSetting(name, COMMON_SETTINGS[name], given) ?? null) as string | null;
  const id = readId('lesson-id', inputs.lessonId);
  const storageKey = read('storage-key', inputs.storageKey);
  return {
    id,
    seed: (readSetting('seed', seedSetting, inputs.seed) ?? null) as string | null,
    key: storageKey && id ? `${storageKey}/${id}` : storageKey,
    theme: read('theme', inputs.theme),
    passMark: readAmount('pass-mark', inputs.passMark, MAX_PASS_MARK),
  };
}

/** Passes a lesson's settings down to its games, and reads theirs back. */
export class PlanReader {
  readonly #onChange: () => void;
  /** The games whose settings could not be read when their code's first try was over. */
  readonly #overdue = new WeakSet<StepPlayer>();

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** `undefined` while the code that reads a game's settings is on its way. Throws a `Problem`. */
  read(steps: readonly Step[], settings: LessonSettings, day: Day): Plan | undefined {
    const { id, seed, key, theme, passMark } = settings;
    if (!steps.length || steps.length > MAX_STEPS)
      throw new Problem([messages.stepCount, { max: MAX_STEPS }]);
    const players = steps.map((step) => step.players[0]);
    players.forEach((player, place) =>
      player?.inherit({
        seed: stepSeed(seed, place, day),
        theme,
        'storage-key': key && `${key}/${place + 1}`,
      }),
    );
    const awaited = steps.map((step, place) => this.#readStep(step, place));
    const isUnread = (player?: StepPlayer) => player && !player.asked && !this.#overdue.has(player);
    if (players.some(isUnread)) return undefined;
    return { id, seed, passMark, games: players.map((player) => player?.asked), awaited };
  }

  /** Returns what is known of the step's game, if that has yet to arrive. */
  #readStep({ graded, players, awaited }: Step, place: number): AwaitedGame | undefined {
    const [player, another] = players;
    if (another) throw new StepProblem(place, [messages.manyGames]);
    const error = player?.element.error;
    if (error) throw new StepProblem(place, error);
    const written = (name: string) =>
      graded.findLast((element) => element.hasAttribute(name))?.getAttribute(name);
    return inStep(place, () => {
      const weight = readAmount('data-weight', written('data-weight'), MAX_WEIGHT);
      const minimum = readAmount('data-minimum', written('data-minimum'), MAX_PASS_MARK);
      player?.readSettings(weight, minimum, this.#onChange);
      if (player?.asked) return undefined;
      if (player) this.#noteIfOverdue(player);
      const tag = (player?.element ?? awaited)?.localName;
      if (tag) return { tag, weight: weight ?? 1 };
      if (graded[0]) throw new Problem([messages.notAGame, { tag: `<${graded[0].localName}>` }]);
      return undefined;
    });
  }

  /** One step's missing code must not hold up the others. */
  #noteIfOverdue(player: StepPlayer): void {
    void player.element.ready.then(() => {
      if (player.asked || this.#overdue.has(player)) return;
      this.#overdue.add(player);
      this.#onChange();
    });
  }
}
