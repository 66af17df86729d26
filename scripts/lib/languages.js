import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { ELEMENTS, folderOf } from './tags.js';

/** The languages that we ship: those in which the shared texts are written. */
export const LANGS = readdirSync(new URL('../../src/locales', import.meta.url))
  .flatMap((file) => /^([a-z]{2,3})\.ts$/.exec(file)?.[1] ?? [])
  .sort();

/** Those that a standalone script has without being asked. */
export const BUILT_IN = ['en', 'fa', 'fr'];

/** The name under which an element's texts are registered. */
export const scopeOf = (tag) => basename(folderOf(tag));

/**
 * The folder of each scope's texts for players. `shared` is last, because a language counts as
 * present once that has it.
 */
export const LOCALE_FOLDERS = {
  ...Object.fromEntries(ELEMENTS.map((tag) => [scopeOf(tag), `src/${folderOf(tag)}/locales`])),
  hosts: 'src/hosts/locales',
  shared: 'src/locales',
};
