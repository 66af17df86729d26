import type { Given, HasEvery } from '../../kit/rules.js';
import type { Settings } from './settings.js';

/** The element's property for each setting. Each takes more than it gives, so none can be mapped. */
interface Properties {
  /** Who plays red. */
  get opponent(): Settings['opponent'];
  set opponent(value: Given<Settings['opponent']>);
  /** Show help on the board. */
  get assist(): Settings['assist'];
  set assist(value: Given<Settings['assist']>);
  /** Practise arithmetic. */
  get practice(): Settings['practice'];
  set practice(value: Given<Settings['practice']>);
  /** Ask for proof. */
  get prove(): Settings['prove'];
  set prove(value: Given<Settings['prove']>);
  /** Starting squares. */
  get positions(): Settings['positions'];
  set positions(value: Given<Settings['positions']>);
  /** First rolls. */
  get dice(): Settings['dice'];
  set dice(value: Given<Settings['dice']>);
  /** Seed. */
  get seed(): Settings['seed'];
  set seed(value: Given<Settings['seed']>);
}

export type AvoidPrimesProperties = HasEvery<Settings, Properties>;
