// `game-widgets/kit/rules`: the half of the kit that needs no DOM and no Lit, for rules that also
// run on a server. Every name here is public, and is documented in docs/reference/kit.md.
export { fingerprint } from './kernel/author-settings.js';
export { counted, encode, ensure, Reader } from './kernel/codec.js';
export { keyed, range, sum, toJson, wrap } from './kernel/data.js';
export { beginMatch, randomFor, randomFromSeed } from './kernel/deal.js';
export {
  presetOf,
  type Attributes,
  type Definition,
  type OwnDeals,
  type Preset,
  type ReadyLesson,
  type Worksheet,
} from './kernel/definition.js';
export { readCup, scriptedDice, throwDie, type Cup } from './kernel/dice.js';
export { plainText, wholeNumber } from './kernel/digits.js';
export type { Game, GameTypes, Learner, Learning, Result, State, Turn } from './kernel/game.js';
export { Lazy } from './kernel/lazy.js';
export type { Localize } from './kernel/localize.js';
export { markup, type Markup } from './kernel/markup.js';
export { openMatch, type Match } from './kernel/match.js';
export { common } from './kernel/messages.js';
export { attempt, Problem } from './kernel/problem.js';
export type { Answer, Deal, Questions } from './kernel/questions.js';
export { hash, MAX_RANDOM_STATE, Random } from './kernel/random.js';
export {
  aid,
  badValue,
  choice,
  flag,
  number,
  numbersIn,
  seed,
  words,
  type AnySettings,
  type Given,
  type HasEvery,
  type Setting,
  type SettingsOf,
} from './kernel/settings.js';
export { textsOf, type Phrase, type Text, type Values } from './kernel/text.js';
export { inSlices } from './element/slices.js';
export { finish, type Work } from './kernel/work.js';
