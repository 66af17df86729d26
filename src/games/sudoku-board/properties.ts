import type { Given, HasEvery } from '../../kit/rules.js';
import type { Puzzle } from './puzzle.js';
import type { Settings } from './settings.js';

/** The element's property for each setting. Each takes more than it gives, so none can be mapped. */
interface Properties {
  /** Variant. */
  get variant(): Settings['variant'];
  set variant(value: Given<Settings['variant']>);
  /** Difficulty. */
  get difficulty(): Settings['difficulty'];
  set difficulty(value: Given<Settings['difficulty']>);
  /** Size. */
  get size(): Settings['size'];
  set size(value: Given<Settings['size']>);
  /** What is marked. */
  get check(): Settings['check'];
  set check(value: Given<Settings['check']>);
  /** Hints allowed. */
  get hints(): Settings['hints'];
  set hints(value: Given<Settings['hints']>);
  /** Your own puzzle. */
  get puzzle(): Settings['puzzle'];
  set puzzle(value: Given<Settings['puzzle']> | readonly (readonly (number | null)[])[] | Puzzle);
  /** Seed. */
  get seed(): Settings['seed'];
  set seed(value: Given<Settings['seed']>);
}

export type SudokuBoardProperties = HasEvery<Settings, Properties>;
