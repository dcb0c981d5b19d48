// Starts WebKitGTK, which has Safari's engine, and drives it through WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openDisplay } from './display.js';

/** @import { Area } from './display.js' */

/** The toolbar allows no narrower window. */
const WINDOW = { x: 0, y: 0, width: 450, height: 700 };

/**
 * @typedef {object} WebKit
 * @property {(name: string, parameters?: object) => Promise<unknown>} command Posts a WebDriver command.
 * @property {(script: Function, ...args: unknown[]) => Promise<unknown>} evaluate
 * @property {(area: Area) => unknown} click
 * @property {(area: Area) => number} countColours
 * @property {() => Promise<void>} close
 */

/**
 * Opens a blank page with empty storage, on a virtual screen with a mouse.
 *
 * @returns {Promise<WebKit>}
 */
export async function openWebKit() {
  const home = await mkdtemp(join(tmpdir(), 'quintet-webkit-'));
  const port = await freePort();
  const display = await openDisplay();
  const env = {
    ...display.env,
    HOME: home,
    LANGUAGE: 'en',
    GDK_SCALE: '1',
    // Keeps it from the desktop's services, and from starting its own.
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${join(home, 'no-bus')}`,
    NO_AT_BRIDGE: '1',
  };
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { env, stdio: 'ignore' });
  let isRunning = true;
  const ended = once(driver, 'exit').catch(() => {}).then(() => { isRunning = false; });

  /** @param {string} method @param {string} path @param {object} [parameters] */
  async function send(method, path, parameters) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(parameters) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  let session = '';
  async function close() {
    // A browser that hangs goes with its screen.
    if (session) await Promise.race([send('DELETE', session).catch(() => {}), sleep(10_000, null, { ref: false })]);
    driver.kill();
    await ended;
    display.close();
    await rm(home, { recursive: true, force: true, maxRetries: 10 });
  }

  /** @type {WebKit['command']} */
  const command = (name, parameters = {}) => send('POST', `${session}/${name}`, parameters);
  try {
    while (!(await send('GET', 'status').catch(() => false))) {
      if (!isRunning) throw new Error('WebKitWebDriver did not start. Debian has it in webkit2gtk-driver.');
      await sleep(50);
    }
    const capabilities = { alwaysMatch: { 'webkitgtk:browserOptions': { args: ['--automation'] } } };
    session = `session/${(await send('POST', 'session', { capabilities })).sessionId}`;
    await command('window/rect', WINDOW);
  } catch (error) {
    await close();
    throw error;
  }

  return {
    command,
    evaluate: (script, ...args) => command('execute/sync', { script: `return (${script})(...arguments)`, args }),
    click: display.click,
    countColours: display.countColours,
    close,
  };
}

/** The driver cannot choose one itself. */
async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}
