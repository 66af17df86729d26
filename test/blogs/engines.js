// Real blog engines, each set up as docs/embedding/blogs.md says. None is a dependency of ours:
// Debian has four, and the others are installed from npm into the user's cache.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { aptInstall, giveUp, onPath } from '../../scripts/lib/browser.js';

const FROM_DEBIAN = ['hugo', 'jekyll', 'mkdocs', 'pandoc'];

/** The last of each that runs on Node 20. */
const FROM_NPM = {
  '@11ty/eleventy': '3.1.8',
  '@astrojs/mdx': '4.3.14',
  '@hotwired/turbo': '8.0.23',
  astro: '5.18.2',
  vitepress: '1.6.4',
};

/** The sites are made inside it, where they find its node_modules. */
export const CACHE = join(
  process.env.XDG_CACHE_HOME || join(homedir(), '.cache'),
  'game-widgets-blogs',
);

export function installEngines() {
  const missing = FROM_DEBIAN.filter((name) => !onPath(name));
  if (missing.length && !aptInstall('--no-install-recommends', ...missing))
    giveUp(`This test needs Debian's packages: apt-get install ${missing.join(' ')}`);

  const manifest = JSON.stringify({ private: true, type: 'module', dependencies: FROM_NPM });
  const stamp = join(CACHE, 'installed.json');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === manifest) return;
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(join(CACHE, 'package.json'), manifest);
  // `npm run` hands down this project's settings, which are not meant for those packages.
  const env = { ...process.env, npm_config_engine_strict: 'false' };
  const flags = ['--ignore-scripts', '--no-audit', '--no-fund'];
  execFileSync('npm', ['install', ...flags], { cwd: CACHE, env, stdio: 'inherit' });
  writeFileSync(stamp, manifest);
}

const bin = (name) => join(CACHE, 'node_modules/.bin', name);
const page = (content) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Post</title>${content}</html>`;

/** For each: the snippet that it takes, its files, and the command that writes `out/index.html`. */
export const ENGINES = {
  Hugo: {
    kind: 'hugo',
    files: (post) => ({
      'config.toml': "baseURL = '/'\ndisableKinds = ['taxonomy', 'term', 'RSS', 'sitemap']",
      'layouts/index.html': page('{{ .Content }}'),
      'layouts/shortcodes/game-widget.html': readFileSync('dist/hugo/game-widget.html'),
      'content/_index.md': `---\ntitle: Post\n---\n${post}`,
    }),
    build: ['hugo', '--destination', 'out'],
  },
  Jekyll: {
    kind: 'markdown',
    files: (post) => ({
      '_layouts/post.html': page('{{ content }}'),
      'index.md': `---\nlayout: post\n---\n${post}`,
    }),
    build: ['jekyll', 'build', '--destination', 'out'],
  },
  MkDocs: {
    kind: 'markdown',
    files: (post) => ({
      'mkdocs.yml': 'site_name: Blog\ntheme: { name: mkdocs, highlightjs: false }\nplugins: []',
      'docs/index.md': post,
    }),
    build: ['mkdocs', 'build', '--site-dir', 'out'],
  },
  Pandoc: {
    kind: 'markdown',
    files: (post) => ({ 'post.md': `---\ntitle: Post\n---\n${post}`, 'out/index.html': '' }),
    build: ['pandoc', 'post.md', '--standalone', '--output', 'out/index.html'],
  },
  Eleventy: {
    kind: 'markdown',
    files: (post) => ({
      '_includes/post.liquid': page('{{ content }}'),
      'index.md': `---\nlayout: post.liquid\n---\n${post}`,
    }),
    build: [bin('eleventy'), '--output', 'out'],
  },
  'Astro with MDX': {
    kind: 'mdx',
    files: (post) => ({
      'astro.config.mjs': `import mdx from '@astrojs/mdx';\nexport default { integrations: [mdx()], outDir: 'out' };`,
      'src/pages/index.mdx': post,
    }),
    build: [bin('astro'), 'build'],
  },
  VitePress: {
    kind: 'vitepress',
    files: (post, address) => ({
      '.vitepress/config.mjs': `export default {
        outDir: 'out',
        head: [['script', { type: 'module', src: '${address}dist/auto/loader.min.js' }]],
      };`,
      'index.md': post,
    }),
    build: [bin('vitepress'), 'build'],
  },
};
