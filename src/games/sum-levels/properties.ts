import type { Given, HasEvery } from '../../kit/rules.js';
import type { Settings } from './settings.js';

/** The element's property for each setting. Each takes more than it gives, so none can be mapped. */
interface Properties {
  /** Levels. */
  get levels(): Settings['levels'];
  set levels(value: Given<Settings['levels']>);
  /** Numbers on each level. */
  get choices(): Settings['choices'];
  set choices(value: Given<Settings['choices']>);
  /** Lowest number. */
  get min(): Settings['min'];
  set min(value: Given<Settings['min']>);
  /** Highest number. */
  get max(): Settings['max'];
  set max(value: Given<Settings['max']>);
  /** Rounds. */
  get rounds(): Settings['rounds'];
  set rounds(value: Given<Settings['rounds']>);
  /** Your own first round. */
  get numbers(): Settings['numbers'];
  set numbers(value: Given<Settings['numbers']>);
  /** Your own target. */
  get target(): Settings['target'];
  set target(value: Given<Settings['target']>);
  /** Operation. */
  get operation(): Settings['operation'];
  set operation(value: Given<Settings['operation']>);
  /** Kind of number. */
  get kind(): Settings['kind'];
  set kind(value: Given<Settings['kind']>);
  /** Times tables. */
  get tables(): Settings['tables'];
  set tables(value: Given<Settings['tables']>);
  /** Your own rounds. */
  get questions(): Settings['questions'];
  set questions(value: Given<Settings['questions'] | readonly string[]>);
  /** What the player gives: a `path` through the levels, or a typed `result`. */
  get ask(): Settings['ask'];
  set ask(value: Given<Settings['ask']>);
  /** Whether the rounds follow what this player knows. */
  get adaptive(): Settings['adaptive'];
  set adaptive(value: Given<Settings['adaptive']>);
  /** The total that every round's pair makes. */
  get bonds(): Settings['bonds'];
  set bonds(value: Given<Settings['bonds']>);
  /** Seed. */
  get seed(): Settings['seed'];
  set seed(value: Given<Settings['seed']>);
}

export type SumLevelsProperties = HasEvery<Settings, Properties>;
