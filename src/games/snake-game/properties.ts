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
  /** Time for each step. */
  get speed(): Settings['speed'];
  set speed(value: Given<Settings['speed']>);
  /** Starting snake. */
  get snake(): Settings['snake'];
  set snake(value: Given<Settings['snake']>);
  /** First apple. */
  get apple(): Settings['apple'];
  set apple(value: Given<Settings['apple']>);
  /** Rules. */
  get rules(): Settings['rules'];
  set rules(value: Given<Settings['rules']>);
  /** Edges. */
  get walls(): Settings['walls'];
  set walls(value: Given<Settings['walls']>);
  /** Apples to win. */
  get goal(): Settings['goal'];
  set goal(value: Given<Settings['goal']>);
  /** Start by itself. */
  get autostart(): Settings['autostart'];
  set autostart(value: Given<Settings['autostart']>);
  /** Step by step. */
  get stepwise(): Settings['stepwise'];
  set stepwise(value: Given<Settings['stepwise']>);
  /** Your own map. */
  get map(): Settings['map'];
  set map(value: Given<Settings['map']>);
  /** Program the snake. */
  get program(): Settings['program'];
  set program(value: Given<Settings['program']>);
  /** Levels. */
  get levels(): Settings['levels'];
  set levels(value: Given<Settings['levels']>);
  /** Par for each map. */
  get tiles(): Settings['tiles'];
  set tiles(value: Given<Settings['tiles']>);
  /** Seed. */
  get seed(): Settings['seed'];
  set seed(value: Given<Settings['seed']>);
}

export type SnakeGameProperties = HasEvery<Settings, Properties>;
