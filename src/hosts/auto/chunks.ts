// Fetches and links the files in the loader's folder.
//
// A browser remembers a failed import for good, so a second try needs another address. A module
// cannot change the addresses of its own static imports, so these files have none: each exports
// one function, which is handed what the others export.

type Exports = object;
type Factory = (linked: Record<string, Exports>, load: Chunks['load']) => Exports;

export interface Chunks {
  download(name: string): Promise<Factory>;
  /** Takes a chunk's name after those of all that it needs, and fetches them side by side. */
  load(names: string[]): Promise<Exports>;
}

/** `version` is a hash of all the files, so no cache can mix those of two builds. */
export function chunksOf(version: string): Chunks {
  const downloads: Record<string, Promise<Factory> | undefined> = {};
  const retries: Record<string, string> = {};
  const linked: Record<string, Exports> = {};

  const download = (name: string) =>
    (downloads[name] ??= import(
      /* @vite-ignore */ `./${name}.${version}.min.js${retries[name] ?? ''}`
    ).then(
      (module: { default: Factory }) => module.default,
      (error) => {
        downloads[name] = undefined;
        retries[name] = `?retry=${Date.now()}`;
        throw error;
      },
    ));

  const load = async (names: string[]) => {
    const factories = await Promise.all(names.map(download));
    return names.map((name, i) => (linked[name] ??= factories[i]!(linked, load))).pop()!;
  };
  return { download, load };
}
