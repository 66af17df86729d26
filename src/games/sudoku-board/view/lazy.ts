import { Lazy } from '../../../kit/index.js';

/** A hint's walk-through. */
export const lazyHint = new Lazy(() => import('./hint/index.js'));
/** The options sheet, colours and typing in a puzzle. */
export const lazyTools = new Lazy(() => import('./tools/index.js'));
/** Cages, diagonals, and the zoom that cages and large grids need. */
export const lazyVariantView = new Lazy(() => import('./variant/index.js'));
