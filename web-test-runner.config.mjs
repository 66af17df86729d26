import { esbuildPlugin } from '@web/dev-server-esbuild';
import { driverPlugin, launcherFor } from './test/support/runner/browsers.js';
import { builtElements } from './test/support/runner/built-elements.js';
import { globs } from './test/support/runner/globs.js';
import { guestPages } from './test/support/runner/guest-pages.js';

// Chromium runs every test on the source. Any other run is of the conformance suite alone.
const browser = process.env.TEST_BROWSER ?? 'chromium';
// Chromium tests the source, and the others the standalone script, unless TEST_ENTRY names another.
const entry = process.env.TEST_ENTRY ?? (browser === 'chromium' ? 'source' : 'standalone');
const isWhole = browser === 'chromium' && entry === 'source';

/** Looks are the same from every entry, and the last two bring standalone scripts of their own. */
const NOT_FOR_LOADER =
  '!test/conformance/{axe,display,double-taps,layout,pages,other-pages}.test.ts';

/** These libraries are CommonJS, which a browser cannot import as it stands. */
const commonJsAsModule = {
  name: 'common-js-as-module',
  transform: ({ path, body }) =>
    /\/(lz-string|papaparse)(\.min)?\.js$/.test(path)
      ? `const module = { exports: {} }, { exports } = module;\n${body}\nexport default module.exports;`
      : undefined,
};

export default {
  files: [
    isWhole ? 'test/**/*.test.ts' : 'test/conformance/*.test.ts',
    ...(entry === 'loader' ? [NOT_FOR_LOADER] : []),
  ],
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // Real keys go to one page at a time.
  concurrency: 1,
  // These only end a run that hangs, so they leave room for a busy machine.
  testFramework: { config: { timeout: 90_000 } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  // ONLY=snake-game limits the conformance suite to one game.
  testRunnerHtml: (framework) => `<!doctype html>
    <script>ONLY = ${JSON.stringify(process.env.ONLY)}</script>
    <script type="module" src="${framework}"></script>`,
  middleware: [guestPages],
  plugins: [
    ...(entry === 'source' ? [] : [builtElements(entry)]),
    globs(),
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }),
    driverPlugin,
    commonJsAsModule,
  ],
  browsers: [launcherFor(browser)],
};
