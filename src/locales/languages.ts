// A language is a folder here, with a file for each scope of texts. What it lacks stays in English.

const codes = Object.keys(import.meta.glob('./*/*.ts')).map((path) => path.split('/')[1]!);

/** The languages that we ship. */
export const LANGUAGES: readonly string[] = ['en', ...new Set(codes.sort())];

/** A language's own name for itself. */
export function languageName(lang: string): string {
  const name = new Intl.DisplayNames(lang, { type: 'language' }).of(lang)!;
  return name.charAt(0).toLocaleUpperCase(lang) + name.slice(1);
}
