// A mail's source, as "Show original" or a saved .eml file gives it.

const SOFT_BREAK = /=[ \t]{0,9}\r?\n/g;
const ESCAPES = /(?:=[\dA-F]{2})+/g;
/** Its header, a soft break in a long line, a space at a line's end, or a letter beyond ASCII. */
const SIGNS_OF_QUOTED_PRINTABLE =
  /quoted-printable|.{20}=\r?\n|=20\r?\n|=[C-E][\dA-F]=[89AB][\dA-F]/i;
const CHARSETS = /charset=(?:3D)?"?([\w-]{1,20})/gi;
/** A mail in two forms has each hand-in twice, and in HTML its name is spelt with entities. */
const HTML_PART = /^content-type: *text\/html[^]*?(?=^--\S|(?![^]))/gim;

function decode(escapes: string, charset: string): string {
  const bytes = Uint8Array.from(escapes.split('=').slice(1), (hex) => parseInt(hex, 16));
  // Bytes in another encoding are hardly ever sound UTF-8 as well.
  for (const label of ['utf-8', charset, 'windows-1252']) {
    try {
      return new TextDecoder(label, { fatal: true }).decode(bytes);
    } catch {
      // The next may know these bytes.
    }
  }
  return escapes;
}

/** The text as its sender wrote it. Anything but a mail's source comes back as it is. */
export function decodeMail(source: string): string {
  const hasTwoForms = /^content-type: *multipart\/alternative/im.test(source);
  const text = hasTwoForms ? source.replace(HTML_PART, '') : source;
  if (!SIGNS_OF_QUOTED_PRINTABLE.test(text)) return text;

  const joined = text.replace(SOFT_BREAK, '');
  const charsets = [...joined.matchAll(CHARSETS)];
  let declared = -1;
  return joined.replace(ESCAPES, (escapes, at: number) => {
    while (charsets[declared + 1] && charsets[declared + 1]!.index < at) declared++;
    return decode(escapes, charsets[declared]?.[1] ?? 'utf-8');
  });
}
