// Makes site/: one static folder that works under any sub-path of any host. It needs dist/.
import { execSync } from 'node:child_process';
import { assembleSite } from './site/assemble.js';

await assembleSite('site');
execSync('npm run build:storybook -- -o site/storybook', { stdio: 'inherit' });
