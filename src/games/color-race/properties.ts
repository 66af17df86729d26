import type { Given, HasEvery } from '../../kit/rules.js';
import type { Settings } from './settings.js';

/** The element's property for each setting. Each takes more than it gives, so none can be mapped. */
interface Properties {
  /** Columns. */
  get cols(): Settings['cols'];
  set cols(value: Given<Settings['cols']>);
  /** Rows. */
  get rows(): Settings['rows'];
  set rows(value: Given<Settings['rows']>);
  /** Colours rolled by hand. */
  get humans(): Settings['humans'];
  set humans(value: Given<Settings['humans']>);
  /** Show the probability lab. */
  get lab(): Settings['lab'];
  set lab(value: Given<Settings['lab']>);
  /** First rolls. */
  get dice(): Settings['dice'];
  set dice(value: Given<Settings['dice']>);
  /** Starting squares. */
  get starts(): Settings['starts'];
  set starts(value: Given<Settings['starts']>);
  /** Each colour’s rule. */
  get rules(): Settings['rules'];
  set rules(value: Given<Settings['rules']>);
  /** Make it fair. */
  get fair(): Settings['fair'];
  set fair(value: Given<Settings['fair']>);
  /** Seed. */
  get seed(): Settings['seed'];
  set seed(value: Given<Settings['seed']>);
}

export type ColorRaceProperties = HasEvery<Settings, Properties>;
