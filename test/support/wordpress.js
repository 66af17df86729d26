// Debian's WordPress and MariaDB in a temporary folder, on loopback. No system site is touched.
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { aptInstall, giveUp, onPath } from '../../scripts/lib/browser.js';

const WORDPRESS = '/usr/share/wordpress';
const MARIADB = '/usr/sbin/mariadbd';
const THEME = 'twentytwentythree';
const PACKAGES = [
  'wordpress',
  `wordpress-theme-${THEME}`,
  'mariadb-server',
  'php-cli',
  'php-mysql',
];

export function installPackages() {
  const isReady =
    onPath('php') && [MARIADB, `${WORDPRESS}/wp-content/themes/${THEME}`].every(existsSync);
  if (!isReady && !aptInstall('--no-install-recommends', ...PACKAGES))
    giveUp(`This test needs Debian's packages: apt-get install ${PACKAGES.join(' ')}`);
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function untilListening(child, ...address) {
  while (child.exitCode === null) {
    const socket = connect(...address);
    if (await once(socket, 'connect').catch(() => false)) return socket.destroy();
    await sleep(100);
  }
  throw new Error(`${child.spawnfile} ended with code ${child.exitCode}.`);
}

const config = (folder, url) => `<?php
define('DB_NAME', 'wordpress');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_HOST', 'localhost:${folder}/socket');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', '${url}');
define('WP_SITEURL', '${url}');
define('WP_DEFAULT_THEME', '${THEME}');
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('DISABLE_WP_CRON', true);
define('FS_METHOD', 'direct');
define('WP_DEBUG', true);
define('WP_DEBUG_DISPLAY', PHP_SAPI === 'cli');
define('WP_DEBUG_LOG', '${folder}/debug.log');
$table_prefix = 'wp_';
require_once ABSPATH . 'wp-settings.php';`;

const setup = (password) => `
define('WP_INSTALLING', true);
function wp_new_blog_notification() {}
require 'wp-load.php';
require 'wp-admin/includes/upgrade.php';
wp_install('Games', 'admin', 'admin@example.org', false, '', '${password}');
wp_insert_user(['user_login' => 'author', 'user_pass' => '${password}', 'role' => 'author']);
update_option('show_avatars', 0);`;

/** A new site with two users, `admin` and `author`. Call `stop` even if `start` fails. */
export class WordPress {
  password = randomUUID();
  url;
  #folder = mkdtempSync(join(tmpdir(), 'wordpress-'));
  #children = [];
  /** Each locale has a file of its own, since PHP would go on running its cached copy of one. */
  #localeFile;

  async start() {
    const folder = this.#folder;
    const site = `${folder}/site`;
    const port = await freePort();
    this.url = `http://127.0.0.1:${port}`;

    const database = ['--no-defaults', `--datadir=${folder}/data`, `--user=${userInfo().username}`];
    const socket = `--socket=${folder}/socket`;
    execFileSync('mariadb-install-db', [...database, '--auth-root-authentication-method=normal']);
    await untilListening(
      this.#spawn(MARIADB, [...database, socket, '--skip-networking']),
      `${folder}/socket`,
    );
    execFileSync('mariadb', ['--no-defaults', socket, '-uroot', '-e', 'CREATE DATABASE wordpress']);

    // Debian's copy links to other packages' files, and to a system file that may not be readable.
    execFileSync('sh', ['-c', `mkdir "$0" && cp -rL ${WORDPRESS}/* "$0"`, site]);
    writeFileSync(`${site}/wp-config.php`, config(folder, this.url));
    execFileSync('php', ['-r', setup(this.password)], { cwd: site, stdio: 'inherit' });
    const server = this.#spawn('php', [
      '-d',
      'opcache.enable_cli=1',
      '-S',
      `127.0.0.1:${port}`,
      '-t',
      site,
    ]);
    await untilListening(server, port, '127.0.0.1');
  }

  /** As Settings → Site Language would, without the language pack that it downloads. */
  setLocale(locale) {
    const folder = `${this.#folder}/site/wp-content/mu-plugins`;
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}/${locale}.php`, `<?php add_filter('locale', fn() => '${locale}');`);
    if (this.#localeFile) rmSync(this.#localeFile);
    this.#localeFile = `${folder}/${locale}.php`;
  }

  /** PHP's warnings and errors that mention the plugin. */
  get complaints() {
    const log = `${this.#folder}/debug.log`;
    const lines = existsSync(log) ? readFileSync(log, 'utf8').split('\n') : [];
    return lines.filter((line) => /game-?widget/i.test(line));
  }

  async stop() {
    for (const child of this.#children) if (child.kill()) await once(child, 'exit');
    rmSync(this.#folder, { recursive: true });
  }

  #spawn(program, args) {
    const child = spawn(program, args, { stdio: 'ignore' });
    this.#children.push(child);
    return child;
  }
}
