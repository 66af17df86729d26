import { appendFile } from 'node:fs/promises';
import { TAGS } from '../lib/tags.js';
import { classNameOf, settingsOf } from './declared.js';

/** What a setter takes besides the typed setting, its text and `null`. */
const ALSO_TAKES = { 'sudoku-board puzzle': ['readonly (readonly (number | null)[])[]'] };

function accessors(tag, { name, description }) {
  const type = `${classNameOf(tag)}Types['settings']['${name}']`;
  const taken = [type, ...(ALSO_TAKES[`${tag} ${name}`] ?? []), 'string', 'null'];
  return `
    /** ${description} */
    get ${name}(): ${type};
    set ${name}(value: ${taken.join(' | ')});`;
}

/** The setting properties are defined at run time, so the compiler leaves them out of the types. */
export async function appendSettingTypes(folder) {
  for (const tag of TAGS) {
    const members = settingsOf(tag).map((setting) => accessors(tag, setting));
    await appendFile(
      `${folder}/games/${tag}/element.d.ts`,
      `export interface ${classNameOf(tag)} {${members.join('')}\n}\n`,
    );
  }
}
