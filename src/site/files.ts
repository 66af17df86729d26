/** The address of the folder that this site is served from. */
export const siteAddress = (): string => new URL('.', location.href).href;

/** Hands the visitor a file that was made in their browser. */
export function download(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari is still reading the file when the click returns.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
