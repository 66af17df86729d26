import { defineConfig } from 'vite';
import { serveDist } from './scripts/site/serve-dist.js';

export default defineConfig({
  // Relative addresses let the built site work under any sub-path.
  base: './',
  // A missing file must be a 404, not the front page.
  appType: 'mpa',
  plugins: [serveDist()],
  optimizeDeps: { entries: ['index.html'] },
  server: { watch: { ignored: ['**/{dist,screenshots,storybook-static}/**'] } },
  // The styles are shipped as written: `light-dark()` must reach the browser.
  build: { outDir: 'site', target: 'es2022', cssTarget: 'esnext' },
});
