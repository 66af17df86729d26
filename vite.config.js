import { defineConfig } from 'vite';
import { BROWSERS, CSS_OPTIONS } from './scripts/build/styles.js';
import { templates } from './scripts/build/templates.js';
import { serveDist } from './scripts/site/serve-dist.js';

export default defineConfig({
  // Relative addresses let the built site work under any sub-path.
  base: './',
  // A missing file must be a 404, not the front page.
  appType: 'mpa',
  plugins: [templates(), serveDist()],
  optimizeDeps: { entries: ['index.html'] },
  server: { watch: { ignored: ['**/{dist,screenshots,storybook-static}/**'] } },
  css: { transformer: 'lightningcss', lightningcss: CSS_OPTIONS },
  build: { outDir: 'site', target: BROWSERS, cssTarget: BROWSERS },
});
