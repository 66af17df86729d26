import { createReadStream } from 'node:fs';
import { realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { decodeText } from '../decode.js';

const MAX_FILE_BYTES = 10 * 2 ** 20;

/** The system's own words for a failure, without the code and the path that Node adds. */
function failure(doing: string, cause: unknown): Error {
  const { errno = 0, message } = cause as NodeJS.ErrnoException;
  return new Error(`Cannot ${doing}: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`, {
    cause,
  });
}

export async function readTextFile(path: string): Promise<string> {
  // One byte past the limit is enough to refuse a file, or a pipe that never ends.
  const bytes = await buffer(createReadStream(path, { end: MAX_FILE_BYTES })).catch((cause) => {
    throw failure(`read ${path}`, cause);
  });
  if (bytes.length > MAX_FILE_BYTES) throw new Error(`${path} is larger than 10 MB.`);
  const text = decodeText(bytes);
  if (text === undefined)
    throw new Error(`${path} is not text in UTF-8 or UTF-16. Save it as UTF-8.`);
  // An empty attribute would ask for a generated game.
  if (!text.trim()) throw new Error(`${path} is empty.`);
  return text;
}

/** Writes the whole file or nothing. A file that was there stays as it was if this fails. */
export async function writeWhole(path: string, bytes: Uint8Array): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const existing = await stat(target).catch(() => undefined);
  if (existing && !existing.isFile()) throw new Error(`Cannot write ${path}: it is not a file.`);
  const draft = `${target}.${process.pid}.part`;
  try {
    await writeFile(draft, bytes);
    await rename(draft, target);
  } catch (cause) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw failure(`write ${path}`, cause);
  }
}
