import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { it } from 'node:test';
import { findExposedNames } from '../../scripts/build/analysis/exposed-names.js';
import { openProgram } from '../../scripts/build/analysis/program.js';
import { renameProperties } from '../../scripts/build/rename.js';

/** Something else can see each name that begins with `seen`, and none that begins with `hidden`. */
const SOURCE = `
  interface Stored { seenStored: { seenDeep: number }[] }
  class Helper { hiddenField = 1; hiddenMethod(options: { hiddenOption: number }) { return options.hiddenOption; } }
  const copy = <Data>(data: Data) => JSON.stringify(data);
  const table = { seenByKey: 1 };
  export class Element {
    seenPublic(): { seenResult: number } { return { seenResult: 1 }; }
    protected hiddenHook(key: keyof typeof table) {
      const helper = new Helper();
      helper.hiddenMethod({ hiddenOption: helper.hiddenField + table[key] });
      JSON.parse('') as Stored;
      JSON.stringify({ seenWritten: 1 });
      copy({ seenGeneric: 1 });
      Object.keys({ seenListed: 1 });
      for (const name in { seenInLoop: 1 }) name;
      new CustomEvent('a', { detail: { seenDetail: 1 } });
      (window as { seenGlobal?: { seenCall(): void } }).seenGlobal?.seenCall();
      const values: Record<string, number> = { seenValue: 1 };
      return values.seenByIndex;
    }
  }`;

it('the types tell which names must stay', (t) => {
  const file = join(mkdtempSync(join(tmpdir(), 'names-')), 'a.ts');
  t.after(() => rmSync(join(file, '..'), { recursive: true }));
  writeFileSync(file, SOURCE);
  const { exposed } = findExposedNames(openProgram([file]), [file]);
  assert.ok(exposed.has('easing'), 'an option of `animate`');
  const names = [...new Set(SOURCE.match(/\b(seen|hidden)\w+/g))];
  assert.deepEqual(
    names.filter((name) => exposed.has(name)),
    names.filter((name) => name.startsWith('seen')),
  );
});

it('names are shortened alike in every chunk, unless the code has them as text or a browser has them', () => {
  const chunks = [
    `const longName = 1, e = { longName, member() {}, t: 2, asText: 3, inMessage: 4, createPolicy: 5, promised: 6 };`,
    `const { longName: found } = e; [found, e.t, 'asText' in e, '{inMessage}'];`,
  ];
  const analysis = { exposed: new Set(['promised']), onElements: new Set(['member']) };
  const renamed = renameProperties(chunks, analysis).join('');
  assert.deepEqual(new Function(`${renamed} return [found, Object.keys(e).join(' ')];`)(), [
    1,
    'e $e t asText inMessage createPolicy promised',
  ]);
});
