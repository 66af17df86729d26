// The rules that an easy classic game can do without. The loader fetches them when they are needed,
// and every other entry imports `whole.ts`, which has them at hand.
import { Lazy } from '../../kit/rules.js';

/** Reads every puzzle that is not a line of bare digits. */
export const lazyReader = new Lazy(() => import('./parser.js'));
/** The techniques beyond singles. */
export const lazyPatterns = new Lazy(() => import('./techniques/patterns.js'));
/** All the logic that only variants and grids above 9 × 9 need. */
export const lazyVariants = new Lazy(() => import('./variants/index.js'));
