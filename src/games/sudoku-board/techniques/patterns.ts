// Every technique beyond singles. Classic code reaches these only through `lazyPatterns`.
export { withAllRuledOut } from './ruled-out.js';
export { chains } from './chains.js';
export { direct } from './direct.js';
export { fish } from './fish.js';
export { claiming, pointing } from './intersections.js';
export { hiddenSets, nakedSets } from './subsets.js';
export { turbots } from './turbots.js';
export { uniqueLoops } from './uniqueness.js';
export { wings } from './wings.js';
