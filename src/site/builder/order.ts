import { plainText } from '../../core/digits.js';
import { hasScore } from '../../hosts/embed.js';
import { pack, type Order } from '../../hosts/pack.js';
import { download } from '../files.js';
import type { Draft } from './draft.js';
import type { FileProduct } from './products.js';

/** The file that a draft asks for. A pass mark that the form no longer shows is left out. */
export function orderOf(draft: Draft, { kind }: FileProduct): Order {
  const { tag, attributes, answers } = draft;
  const { title } = answers;
  if (kind === 'file') return { tag, attributes, title, format: 'html' };
  const format = answers.scorm === '2004' ? 'scorm2004' : 'scorm12';
  const mark = hasScore(draft) ? plainText(answers['pass-mark'] ?? '').trim() : '';
  const digits = /^(\d+(?:[.,]\d+)?)\s*[%٪]?$/.exec(mark)?.[1]?.replace(',', '.');
  return { tag, attributes, title, format, passMark: mark ? Number(digits) : undefined };
}

/** The name keeps the title's letters in any script, and nothing that a file system could refuse. */
export function fileNameOf({ title = '', tag, format }: Order): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [tag];
  const stem = [...words.join('-')].slice(0, 50).join('');
  return format === 'html' ? `${stem}.html` : `${stem}-${format}.zip`;
}

/** Scripts come from this site, never from the author's address: a link could have set that. */
async function loadScript(file: string): Promise<string> {
  const response = await fetch(`dist/standalone/${file}`).catch(() => undefined);
  // Some hosts answer for a missing file with their front page.
  if (!response?.ok || response.headers.get('content-type')?.includes('html'))
    throw new Error(
      `${file} could not be fetched from this site. Check the connection and try again.`,
    );
  return response.text();
}

export async function downloadOrder(order: Order): Promise<void> {
  const bytes = (await pack(order, loadScript)) as Uint8Array<ArrayBuffer>;
  download(fileNameOf(order), bytes, order.format === 'html' ? 'text/html' : 'application/zip');
}
