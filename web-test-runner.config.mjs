import { esbuildPlugin } from '@web/dev-server-esbuild';
import { driverPlugin, launcherFor } from './test/support/runner/browsers.js';
import { builtElements } from './test/support/runner/built-elements.js';
import { guestPages } from './test/support/runner/guest-pages.js';

// Chromium runs every test. Firefox and WebKit run the conformance suite.
const browser = process.env.TEST_BROWSER ?? 'chromium';
// Chromium tests the source, and the others the built script, unless TEST_BUILT is 1 or 0.
const isBuilt = (process.env.TEST_BUILT ?? (browser === 'chromium' ? '0' : '1')) === '1';

/** lz-string is CommonJS, which a browser cannot import as it stands. */
const lzStringAsModule = {
  name: 'lz-string-as-module',
  transform: ({ path, body }) =>
    path.endsWith('/lz-string.js') ? `${body}\nexport default LZString;` : undefined,
};

export default {
  files: [browser === 'chromium' ? 'test/**/*.test.ts' : 'test/conformance/*.test.ts'],
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // Real keys go to one page at a time.
  concurrency: 1,
  // These only end a run that hangs, so they leave room for a busy machine.
  testFramework: { config: { timeout: 90_000 } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  middleware: [guestPages],
  plugins: [
    ...(isBuilt ? [builtElements] : []),
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }),
    driverPlugin,
    lzStringAsModule,
  ],
  browsers: [launcherFor(browser)],
};
