// A mail's source, as a saved .eml file or "Show original" gives it.
import type { Email } from 'postal-mime';
import { dayOf, writeDay } from '../../../kit/kernel/days.js';
import { Problem } from '../../../kit/kernel/problem.js';
import { foldName, tidy, type HandIn } from '../../../runtime/hand-in/line.js';
import { texts } from '../messages.js';
import { fetched } from './contents.js';
import { handInsInText, parsePage, textOfPage } from './text.js';

const HEADER = /^(?:From |[\w-]{1,60}:)/;
const MIME_HEADER = /^(?:mime-version|content-type|content-transfer-encoding):/im;
const QUOTED_LINE = /^>.*/gm;

/** A paragraph's first lines, and the headers that it ends with. */
function withHeadApart(paragraph: string): [before: string, head: string] {
  const lines = paragraph.split('\n');
  let start = lines.findLastIndex((line) => !HEADER.test(line) && !/^[ \t]/.test(line)) + 1;
  while (start < lines.length && !HEADER.test(lines[start]!)) start++;
  return [lines.slice(0, start).join('\n'), lines.slice(start).join('\n')];
}

/** What comes before the first mail's source in some text, and then each source. */
export function splitMails(text: string): [before: string, ...mails: string[]] {
  if (!MIME_HEADER.test(text)) return [text];
  const parts: string[][] = [[]];
  for (const paragraph of text.split(/\r?\n\r?\n/)) {
    const [before, head] = withHeadApart(paragraph);
    // The parts of a mail have heads too, but no sender.
    const isMail = MIME_HEADER.test(head) && (parts.length === 1 || /^from:/im.test(head));
    parts.at(-1)!.push(isMail ? before : paragraph);
    if (isMail) parts.push([head]);
  }
  return parts.map((paragraphs) => paragraphs.join('\n\n')) as [string, ...string[]];
}

/** Throws a `Problem`. */
export async function parseMail(source: string | Uint8Array): Promise<Email> {
  const { default: PostalMime } = await fetched(import('postal-mime'));
  // A mail that is forwarded inside another has a sender of its own.
  return PostalMime.parse(source, { forceRfc822Attachments: true }).catch(() => {
    throw new Problem([texts.damagedFile]);
  });
}

/** The results in a mail's text, and those of them that it does not merely quote. */
async function handInsInBody({ text = '', html }: Email) {
  for (const body of [text, html ? textOfPage(parsePage(html)) : '']) {
    const all = await handInsInText(body);
    if (all.length) return { all, own: await handInsInText(body.replace(QUOTED_LINE, '')) };
  }
  return { all: [], own: [] };
}

function dateOfMail({ date = '' }: Email): Pick<HandIn, 'date'> {
  const sent = new Date(date);
  if (Number.isNaN(+sent)) return {};
  return { date: writeDay(dayOf(sent.getFullYear(), sent.getMonth() + 1, sent.getDate())) };
}

/** The results in a mail and its attachments, with its sender and date where they are the sender's own. */
export async function handInsInMail(mail: Email, attached: readonly HandIn[]): Promise<HandIn[]> {
  const { all, own } = await handInsInBody(mail);
  const sent = [...own, ...attached];
  const { name = '', address: sender } = mail.from ?? {};
  // Somebody who sends on the results of several pupils is none of them.
  const isOnePupils = new Set(sent.map((handIn) => foldName(handIn.name))).size === 1;
  const ownRecords = new Set(sent.map(({ record }) => record));
  return [...all, ...attached].map((handIn) =>
    sender && isOnePupils && ownRecords.has(handIn.record)
      ? { ...dateOfMail(mail), sender, ...handIn, name: handIn.name || tidy(name) || sender }
      : handIn,
  );
}
