// Zips, and what comes as one: Excel's workbooks, and Moodle's submissions.
import { unzipSync } from 'fflate';
import { Problem } from '../../../kit/kernel/problem.js';
import { tidy, type HandIn } from '../../../runtime/hand-in/line.js';
import { texts } from '../messages.js';
import { fetched } from './contents.js';
import { handInsInRows } from './text.js';

const MAX_MEGABYTES = 10;
/** Moodle names each pupil's folder or file so: `Ada Lovelace_11_assignsubmission_onlinetext`. */
const SUBMISSION = /(?:^|\/)([^/]+?)_(\d+)_assignsubmission_/;

/** Throws a `Problem`. */
export function checkFileSize(bytes: number): void {
  if (bytes > MAX_MEGABYTES * 2 ** 20)
    throw new Problem([texts.fileTooLarge, { megabytes: MAX_MEGABYTES }]);
}

/** Every path in a zip, and the files among them that are wanted. Throws a `Problem`. */
export function unzip(bytes: Uint8Array, isWanted: (path: string) => boolean) {
  const paths: string[] = [];
  let size = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }) => {
    paths.push(name);
    if (isWanted(name)) checkFileSize((size += originalSize));
    return isWanted(name);
  };
  try {
    return { files: Object.entries(unzipSync(bytes, { filter })), paths };
  } catch (error) {
    throw error instanceof Problem ? error : new Problem([texts.damagedFile]);
  }
}

/** A workbook's dates have no zone, and come as if they were in UTC. A birthday has no time. */
const cellText = (cell: unknown): string =>
  cell instanceof Date
    ? cell.toISOString().replace('T00:00:00.000Z', '')
    : `${(cell as string | number | boolean | null) ?? ''}`;

/** The results on every sheet. Throws a `Problem`. */
export async function handInsInWorkbook(bytes: Uint8Array): Promise<HandIn[]> {
  // The library would unpack any amount.
  unzip(bytes, (path) => path.endsWith('.xml'));
  const { default: readWorkbook } = await fetched(import('read-excel-file/universal'));
  const sheets = await readWorkbook(new Blob([bytes as BlobPart])).catch(() => {
    throw new Problem([texts.damagedFile]);
  });
  const found: HandIn[][] = [];
  for (const { data } of sheets)
    found.push(await handInsInRows(data.map((row) => row.map(cellText))));
  return found.flat();
}

/** Who submitted each of these paths to Moodle. Namesakes are told apart by their numbers there. */
export function submittersOf(paths: readonly string[]): Map<string, string> {
  const submitted = paths.flatMap((path) => {
    const [, name, number] = SUBMISSION.exec(path) ?? [];
    return name ? [{ path, name: tidy(name), number }] : [];
  });
  return new Map(
    submitted.map(({ path, name, number }) => {
      const isShared = submitted.some((other) => other.name === name && other.number !== number);
      return [path, isShared ? `${name} (${number})` : name];
    }),
  );
}
