import { existsSync, readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { folderOf } from './tags.js';

const LOCALES = new URL('../../src/locales/', import.meta.url);

/** The languages that have a folder in src/locales. English lives with the code. */
export const TRANSLATED = readdirSync(LOCALES, { withFileTypes: true })
  .flatMap((entry) => (entry.isDirectory() ? entry.name : []))
  .sort();

export const LANGS = [...TRANSLATED, 'en'].sort();

/** The name under which an element's texts are registered, and of its file in each language. */
export const scopeOf = (tag) => basename(folderOf(tag));

export const hasTexts = (lang, scope) => existsSync(new URL(`${lang}/${scope}.ts`, LOCALES));
