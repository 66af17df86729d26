import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** WebDriver's characters for the keys that type none. */
const KEYS = {
  Backspace: '\ue003',
  Tab: '\ue004',
  Enter: '\ue006',
  Shift: '\ue008',
  Control: '\ue009',
  Alt: '\ue00a',
  Escape: '\ue00c',
  PageUp: '\ue00e',
  PageDown: '\ue00f',
  End: '\ue010',
  Home: '\ue011',
  ArrowLeft: '\ue012',
  ArrowUp: '\ue013',
  ArrowRight: '\ue014',
  ArrowDown: '\ue015',
  Delete: '\ue017',
  Meta: '\ue03d',
};

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Runs WebKitGTK's MiniBrowser on a virtual screen, and speaks WebDriver to it. */
export class WebKitLauncher {
  name = 'WebKit';
  type = 'webkitgtk';
  concurrency = 1;
  #process;
  #address;
  #started;
  #active;

  async startSession(id, url) {
    await (this.#started ??= this.#start());
    this.#active = id;
    await this.#call('POST', '/url', { url });
  }

  isActive(id) {
    return this.#active === id;
  }

  getBrowserUrl() {
    return this.#call('GET', '/url');
  }

  async stopSession() {
    await this.#call('POST', '/url', { url: 'about:blank' });
    this.#active = undefined;
    return {};
  }

  async startDebugSession() {
    throw new Error('WebKit runs on a virtual screen, so there is no window to debug in.');
  }

  async stop() {
    if (this.#process) await this.#call('DELETE', '').finally(this.#kill);
  }

  driver() {
    const act = async (source) =>
      void (await this.#call('POST', '/actions', { actions: [{ id: source.type, ...source }] }));
    const stroke = (type) => (key) => ({ type, value: KEYS[key] ?? key });
    return {
      press: (keys) =>
        act({
          type: 'key',
          actions: [...keys.map(stroke('keyDown')), ...keys.toReversed().map(stroke('keyUp'))],
        }),
      click: (x, y) =>
        act({
          type: 'pointer',
          actions: [
            { type: 'pointerMove', x, y, duration: 0 },
            { type: 'pointerDown', button: 0 },
            { type: 'pointerUp', button: 0 },
          ],
        }),
    };
  }

  async #start() {
    const port = await freePort();
    const screen = ['-a', '-s', '-screen 0 1280x1024x24'];
    // In a process group of its own, so that the screen and the browser end with the driver.
    this.#process = spawn('xvfb-run', [...screen, 'WebKitWebDriver', `--port=${port}`], {
      detached: true,
      stdio: 'ignore',
      // There is no graphics card, and emulating one is slower than drawing without.
      env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
    });
    process.once('exit', this.#kill);
    this.#address = `http://127.0.0.1:${port}`;
    while (!(await this.#call('GET', '/status').catch(() => false))) {
      if (this.#process.exitCode !== null) throw new Error('WebKitWebDriver did not start.');
      await sleep(100);
    }
    const { sessionId } = await this.#call('POST', '/session', { capabilities: {} });
    this.#address += `/session/${sessionId}`;
  }

  #kill = () => {
    if (this.#process?.exitCode === null) process.kill(-this.#process.pid);
    this.#process = undefined;
  };

  async #call(method, path, body) {
    const response = await fetch(this.#address + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error}. ${value.message}`);
    return value;
  }
}
