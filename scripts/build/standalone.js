import { mkdir, writeFile } from 'node:fs/promises';
import { TAGS } from '../lib/tags.js';
import { bundle } from './bundle.js';

/** It makes a browser read the Persian and French as UTF-8, whatever the page or server says. */
const BYTE_ORDER_MARK = '\ufeff';
const NOTICE = '/*! game-widgets, MIT. Lit, (c) Google LLC, BSD-3-Clause. */';

const entryFor = (tags) => `
  ${tags.map((tag) => `import './src/games/${tag}/index.ts';`).join('\n')}
  import { install } from './src/hosts/standalone.ts';
  install(...${JSON.stringify(tags)});`;

export async function buildStandalone(folder) {
  await mkdir(folder, { recursive: true });
  for (const [name, tags] of [...TAGS.map((tag) => [tag, [tag]]), ['game-widgets', TAGS]]) {
    const code = await bundle(entryFor(tags));
    await writeFile(`${folder}/${name}.js`, BYTE_ORDER_MARK + NOTICE + code);
  }
}
