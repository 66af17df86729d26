// Builds everything that the package ships into dist/, and custom-elements.json.
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { buildHosts } from './build/hosts.js';
import { writeManifest } from './build/manifest.js';
import { buildStandalone } from './build/standalone.js';

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');

// The output of a source file that has since been deleted must not be shipped.
rmSync('dist', { recursive: true, force: true });
execFileSync(process.execPath, [tsc, '-p', 'tsconfig.build.json'], { stdio: 'inherit' });
writeManifest();
await buildStandalone('dist/standalone');
await buildHosts('dist');
// This tells ensure-built.js when a build last ran to its end.
writeFileSync('dist/.built', '');
