// Stands in for the package `lit` in the standalone scripts and the loader's files, where it saves
// about 3 kB of every download. It has only what our elements use, and what a page needs to subclass
// them. Tests hold it to Lit's behaviour. The npm modules and the site use Lit itself.
export { css } from './css.js';
export { LitElement } from './element.js';
export { html, noChange, nothing, svg } from './values.js';
