// The desktop game on a virtual screen of its own, found by its mirror and played with a mouse.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** @import { Mirror, MirrorElement } from '../../site/quintet.js' */

const PROGRAM = resolve(process.env.CARGO_TARGET_DIR || 'target', 'debug/quintet');

const PATIENCE_MS = 120_000;

/**
 * @typedef {object} Desktop
 * @property {string} chosenFile The file that every file dialog chooses.
 * @property {(ready: (screen: Mirror) => unknown) => Promise<Mirror>} until The screen, once it
 *   takes input and `ready` accepts it.
 * @property {(wanted: (data: MirrorElement['data']) => unknown) => Promise<void>} click Waits for
 *   such an element first.
 * @property {() => Promise<void>} close
 */

/**
 * Starts the game in English with no saves.
 *
 * @param {string} route
 * @returns {Promise<Desktop>}
 */
export async function openDesktop(route) {
  if (!existsSync(PROGRAM)) throw new Error(`There is no ${PROGRAM}. Run cargo build first.`);
  const home = await mkdtemp(join(tmpdir(), 'quintet-desktop-'));
  const [mirrorFile, chosenFile] = [join(home, 'mirror.json'), join(home, 'chosen')];
  await writeFile(join(home, 'zenity'), '#!/bin/sh\necho "$(dirname "$0")/chosen"\n', { mode: 0o755 });

  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '800x900x24', '-nolisten', 'tcp', '-noreset'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(server.stdout, 'data');
  const env = {
    ...process.env,
    DISPLAY: `:${parseInt(number)}`,
    WAYLAND_DISPLAY: undefined,
    WINIT_X11_SCALE_FACTOR: '1',
    LANGUAGE: 'en',
    QUINTET_HOME: join(home, 'saves'),
    QUINTET_MIRROR: mirrorFile,
    // With no session bus there is no portal, and a file dialog falls back to the zenity above.
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${join(home, 'no-bus')}`,
    PATH: home + delimiter + process.env.PATH,
  };
  const game = spawn(PROGRAM, [route], { env, stdio: ['ignore', 'ignore', 'inherit'] });
  const ended = once(game, 'exit');

  /** @type {Desktop['until']} */
  async function until(ready) {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(30)) {
      if (game.exitCode !== null || game.signalCode) throw new Error(`The desktop game has ended, at ${route}`);
      // The file may be missing or half written.
      const screen = await readFile(mirrorFile, 'utf8').then(JSON.parse).catch(() => undefined);
      if (screen && !('busy' in screen.data) && ready(screen)) return screen;
    }
    throw new Error(`The desktop game never got to ${ready}`);
  }

  return {
    chosenFile,
    until,
    async click(wanted) {
      const find = (/** @type {Mirror} */ screen) => screen.elements.filter(({ data }) => wanted(data));
      const [{ area: [left, top, width, height] }] = find(await until(screen => find(screen).length));
      // With no window manager, the window is at the screen's top left.
      const centre = [left + width / 2, top + height / 2].map(length => length.toFixed());
      execFileSync('xdotool', ['mousemove', ...centre, 'click', '1'], { env });
    },
    async close() {
      game.kill();
      await Promise.allSettled([ended]);
      server.kill();
      await rm(home, { recursive: true, force: true });
    },
  };
}
