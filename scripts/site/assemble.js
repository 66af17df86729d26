import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'vite';

/** Writes the front page into a folder, with the files of dist/ that it hands out. */
export async function assembleSite(folder) {
  await build({ logLevel: 'warn', build: { outDir: folder, emptyOutDir: true } });
  for (const path of ['dist/standalone', 'dist/game-widgets-wordpress.zip']) {
    await cp(path, join(folder, path), { recursive: true });
  }
}
