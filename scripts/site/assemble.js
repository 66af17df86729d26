import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { buildPage } from './page.js';

/** What the builder links to, makes its downloads from, or offers as it is. */
const HANDED_OUT = ['auto', 'standalone', 'hugo', 'builder.html', 'game-widgets-wordpress.zip'];

/** The texts of one language travel together. */
const byLanguage = {
  debugName: 'languages',
  name: (id) => /\/locales\/(\w+)\/(?!loader)/.exec(id)?.[1] ?? null,
};

/** Writes the front page into a folder, with the files of dist/ that it hands out. */
export async function assembleSite(folder) {
  await buildPage({
    outDir: folder,
    emptyOutDir: true,
    rolldownOptions: { output: { codeSplitting: { groups: [byLanguage] } } },
  });
  for (const name of HANDED_OUT)
    await cp(join('dist', name), join(folder, 'dist', name), { recursive: true });
}
