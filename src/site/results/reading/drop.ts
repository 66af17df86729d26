// The files of a drop, with those in any folders that were dropped.
import { Problem } from '../../../kit/kernel/problem.js';
import { texts } from '../messages.js';
import { givenFile, type GivenFile } from './files.js';

/** A folder with more than this is no class's. */
const MAX_FILES = 2000;

/** Throws a `Problem`. */
export function checkFileCount({ length }: readonly unknown[]): void {
  if (length > MAX_FILES) throw new Problem([texts.tooManyFiles, { max: MAX_FILES }]);
}

async function collect(entry: FileSystemEntry, files: GivenFile[]): Promise<void> {
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    files.push(givenFile(file, entry.fullPath.slice(1)));
    return checkFileCount(files);
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A folder gives its entries a hundred at a time.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (!some.length) return;
    for (const inner of some) await collect(inner, files);
  }
}

/** Call it during the event, after which the browser takes the items back. Throws a `Problem`. */
export async function droppedFiles({ items }: DataTransfer): Promise<GivenFile[]> {
  const dropped = [...items].map((item) => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }));
  const files: GivenFile[] = [];
  for (const { entry, file } of dropped) {
    if (!entry?.isDirectory) {
      if (file) files.push(givenFile(file));
      continue;
    }
    await collect(entry, files).catch((error) => {
      // Chrome lets a page that was opened from disk choose a folder, but not look into a dropped one.
      throw error instanceof Problem ? error : new Problem([texts.folderUnreadable]);
    });
  }
  return files;
}
