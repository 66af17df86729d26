import { bundle } from './bundle.js';
import { minify, NOTICE } from './minify.js';

/**
 * The byte-order mark makes a browser read the texts as UTF-8, whatever the page or server says. In
 * the middle of a joined file it is only white space. The semicolon ends whatever came before.
 */
const START = '\ufeff;';

/** A bundle as one function that calls itself, from the text of an entry at the project's root. */
export const bundleClassic = async (entry, plugins) =>
  (await bundle({ script: entry }, { format: 'iife', plugins }))[0].code;

export const finishClassic = async (code, options) =>
  START + NOTICE + (await minify(code, options));

export const classicScript = async (entry, options) =>
  finishClassic(await bundleClassic(entry), options);
