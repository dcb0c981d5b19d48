// A virtual screen with a mouse, for a program that needs a window.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';

/** @typedef {{ x: number, y: number, width: number, height: number }} Area In whole screen pixels. */

/**
 * @typedef {object} Display
 * @property {NodeJS.ProcessEnv} env Puts a program's windows on it.
 * @property {(area: Area) => unknown} click
 * @property {(area: Area) => number} countColours
 * @property {() => unknown} close
 */

/** @returns {Promise<Display>} */
export async function openDisplay() {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x1024x24', '-nolisten', 'tcp', '-noreset'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(server.stdout, 'data');
  const env = { ...process.env, DISPLAY: `:${parseInt(number)}`, WAYLAND_DISPLAY: undefined };

  /** @param {string} program @param {(string | number)[]} args */
  const run = (program, ...args) => execFileSync(program, args.map(String), { env, encoding: 'utf8' });
  return {
    env,
    click: ({ x, y, width, height }) => run('xdotool', 'mousemove', x + (width >> 1), y + (height >> 1), 'click', 1),
    countColours: ({ x, y, width, height }) => Number(
      run('import', '-window', 'root', '-crop', `${width}x${height}+${x}+${y}`, '-format', '%k', 'info:'),
    ),
    close: () => server.kill(),
  };
}
