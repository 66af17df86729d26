import { createServer } from 'vite';

/** A runner plugin for the few modules that list their folder with Vite's `import.meta.glob`. */
export function globs() {
  let vite;
  return {
    name: 'globs',
    async serverStart() {
      vite = await createServer({
        configFile: false,
        optimizeDeps: { noDiscovery: true },
        server: { middlewareMode: true, ws: false, watch: null, preTransformRequests: false },
      });
    },
    serverStop: () => vite.close(),
    async serve({ path }) {
      if (!/^\/src\/locales\/[\w-]+\.ts$/.test(path)) return undefined;
      return { body: (await vite.transformRequest(path)).code, type: 'js' };
    },
  };
}
