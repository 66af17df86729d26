import { build } from 'vite';

/** Builds index.html, as it will be hosted or as `options` change that. */
export const buildPage = (options) =>
  build({
    logLevel: 'warn',
    // Vite would go by NODE_ENV, and Lit's development build is larger and logs warnings.
    resolve: { conditions: ['browser', 'production'] },
    define: { 'import.meta.env.DEV': false },
    // The gallery shows every game at once, so there is nothing to split off but the languages.
    build: { chunkSizeWarningLimit: Infinity, ...options },
  });
