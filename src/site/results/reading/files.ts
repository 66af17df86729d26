// Reads whatever a teacher gives, by what it is: text, a mail, a page, a workbook, a zip or a folder.
import { strFromU8 } from 'fflate';
import { nextTask } from '../../../kit/element/slices.js';
import { Problem } from '../../../kit/kernel/problem.js';
import { decodeText } from '../../../tools/decode.js';
import { isWhole } from '../../../tools/hand-ins/records.js';
import { texts as siteTexts } from '../../messages.js';
import { texts } from '../messages.js';
import { checkFileSize, handInsInWorkbook, submittersOf, unzip } from './archives.js';
import { contentsOf, isEmpty, orProblem, together, type Contents } from './contents.js';
import { handInsInMail, parseMail, splitMails } from './mail.js';
import { readLessonFile, readLinks, readPackedPage } from './set-work.js';
import { checkLength, handInsInText, parsePage, textOfPage } from './text.js';

/** What is worth opening in a zip or among a mail's attachments, where there may be anything. */
const READABLE = /\.(csv|tsv|txt|eml|json|html?|xlsx|zip)$/i;
/** What a system or an editor leaves in a folder. */
const CLUTTER = /(^|\/)(\.|~\$|__MACOSX\/|desktop\.ini$|thumbs\.db$)/i;
/** A zip of mails, each with a zip attached, is as deep as anything goes. */
const MAX_DEPTH = 3;
const ZIP_START = 'PK\x03\x04';
/** So many bytes show what kind of file this is. */
const HEAD_LENGTH = 32_000;

export interface GivenFile {
  /** With the folders that it is in, if a folder was given. */
  path: string;
  read(): Promise<Uint8Array>;
}

export const givenFile = (file: File, path = file.webkitRelativePath || file.name): GivenFile => ({
  path,
  async read() {
    checkFileSize(file.size);
    const buffer = await file.arrayBuffer().catch(() => {
      throw new Problem([siteTexts['file.unreadable']]);
    });
    return new Uint8Array(buffer);
  },
});

const inMemory = (path: string, bytes: Uint8Array): GivenFile => ({
  path,
  read: () => Promise.resolve(bytes),
});

async function readMail(source: string | Uint8Array, depth: number): Promise<Contents> {
  const mail = await parseMail(source);
  const attachments = mail.attachments.flatMap(({ filename, mimeType, content }) => {
    const path = mimeType === 'message/rfc822' ? 'forwarded.eml' : (filename ?? '');
    return READABLE.test(path) ? inMemory(path, new Uint8Array(content as ArrayBuffer)) : [];
  });
  const attached = await readFiles(attachments, depth + 1);
  return { ...attached, handIns: await handInsInMail(mail, attached.handIns) };
}

async function readPlainText(text: string, depth: number): Promise<Contents> {
  checkLength(text);
  await nextTask();
  const [before, ...sources] = splitMails(text);
  const parts = [contentsOf({ handIns: await handInsInText(before) }), await readLinks(before)];
  for (const source of sources) parts.push(await readMail(source, depth));
  const found = together(parts);
  if (!sources.length) return found;

  // Lines that were pasted straight after a mail's source are no part of that mail.
  const known = new Set(found.handIns.map(({ record }) => record));
  const others = await handInsInText(sources.join('\n\n'));
  found.handIns.push(...others.filter(({ record }) => isWhole(record) && !known.has(record)));
  return found;
}

/** What was typed or pasted. */
export const readPasted = (text: string): Promise<Contents> =>
  orProblem(() => readPlainText(text, 0));

async function readZip(bytes: Uint8Array, depth: number): Promise<Contents> {
  const { paths, files } = unzip(bytes, (path) => READABLE.test(path));
  if (paths.includes('xl/workbook.xml'))
    return contentsOf({ handIns: await handInsInWorkbook(bytes) });
  // Any other document that is a zip inside, such as Word's or OpenOffice's.
  if (paths.includes('[Content_Types].xml') || paths.includes('mimetype'))
    throw new Problem([texts.notText]);
  const given = files.map(([path, content]) => inMemory(path, content));
  return readFiles(given, depth + 1, paths);
}

async function readBytes(path: string, bytes: Uint8Array, depth: number): Promise<Contents> {
  const head = strFromU8(bytes.subarray(0, HEAD_LENGTH), true);
  if (head.startsWith(ZIP_START)) return readZip(bytes, depth);
  const text = decodeText(bytes);
  const isMail = /\.eml$/i.test(path) && /^(from|content-type):/im.test(text ?? head);
  // A mail names its own encoding.
  if (isMail) return readMail(text ?? bytes, depth);
  if (text?.includes('\0') ?? head.includes('\0')) throw new Problem([texts.notText]);
  if (text === undefined) throw new Problem([texts.notUnicode]);

  if (/\.html?$/i.test(path) || /^\s*<(!doctype|html)/i.test(text)) {
    const page = parsePage(text);
    return readPackedPage(page) ?? readPlainText(textOfPage(page), depth);
  }
  const found = await readPlainText(text, depth);
  const mayBeLesson = /\.json$/i.test(path) || text.trimStart().startsWith('{');
  return mayBeLesson && isEmpty(found) ? readLessonFile(text) : found;
}

/**
 * All that some files hold, with each problem under its file's name. `paths` may have more than
 * the files, since a pupil who gave Moodle only a picture must not vanish from the list.
 */
export async function readFiles(
  given: readonly GivenFile[],
  depth = 0,
  paths = given.map(({ path }) => path),
): Promise<Contents> {
  if (depth > MAX_DEPTH) return contentsOf();
  const submitters = submittersOf(paths);
  const parts: Contents[] = [];
  for (const file of given.filter(({ path }) => !CLUTTER.test(path))) {
    const { path } = file;
    const found = await orProblem(async () => readBytes(path, await file.read(), depth));
    const sender = submitters.get(path);
    if (isEmpty(found) && !depth && !sender) found.problems.push(new Problem([texts.noneInFile]));
    parts.push({
      ...found,
      handIns: found.handIns.map((handIn) =>
        sender ? { ...handIn, name: handIn.name || sender, sender } : handIn,
      ),
      problems: found.problems.map(
        ({ phrase }) => new Problem([texts.inFile, { name: path, cause: phrase }]),
      ),
    });
  }
  const found = together(parts);
  const heard = new Set(found.handIns.map(({ sender }) => sender));
  for (const name of new Set(submitters.values()))
    if (!heard.has(name)) found.handIns.push({ name, record: '' });
  return found;
}
