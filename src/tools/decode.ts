/** Windows saves "Unicode text" as UTF-16, which only its first two bytes reveal. */
const MARKED_ENCODINGS: Record<string, string> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

/**
 * A file's text, or `undefined` if it is in some other encoding than UTF-8 or UTF-16. Guessing, or
 * passing over bad bytes, would turn Jürgen and Jörgen into one name.
 */
export function decodeText(bytes: Uint8Array): string | undefined {
  const encoding = MARKED_ENCODINGS[bytes.subarray(0, 2).join()] ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
