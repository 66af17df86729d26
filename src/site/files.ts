import { Problem } from '../kit/kernel/problem.js';
import { decodeText } from '../tools/decode.js';
import { texts } from './messages.js';

/** A file's name from a title: its letters in any script, and nothing that a disk could refuse. */
export function fileStem(title: string | undefined, fallback: string): string {
  const words = title?.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [fallback];
  return [...words.join('-')].slice(0, 50).join('');
}

/** Hands the visitor a file that was made in their browser. */
export function download(name: string, content: string | Uint8Array | Blob, type: string): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari is still reading the file when the click returns.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The file that was just chosen in a file field. Choosing it again, once corrected, will count. */
export function takeFile({ target }: Event): File | undefined {
  const field = target as HTMLInputElement;
  const file = field.files?.[0];
  field.value = '';
  return file;
}

export async function readText(file: File, megabytes: number): Promise<string | Problem> {
  if (file.size > megabytes * 2 ** 20) return new Problem([texts['file.tooLarge'], { megabytes }]);
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return new Problem([texts['file.unreadable']]);
  return decodeText(new Uint8Array(buffer)) ?? new Problem([texts['file.notUnicode']]);
}
