// Starts the system's Firefox. Playwright cannot drive Debian's, so a test there is a page that
// reports back.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDisplay } from './display.js';

/** @import { Area } from './display.js' */

/**
 * @typedef {object} Firefox
 * @property {Promise<unknown>} ended
 * @property {(area: Area) => unknown} click
 * @property {(area: Area) => number} countColours
 * @property {() => Promise<void>} close
 */

/**
 * Opens `url` in a new profile, on a virtual screen with a mouse.
 *
 * @param {string} url On loopback.
 * @returns {Promise<Firefox>}
 */
export async function openFirefox(url) {
  const preferences = {
    'webgl.force-enabled': true,
    // No welcome in front of the page.
    'browser.aboutwelcome.enabled': false,
    'browser.preonboarding.enabled': false,
    'datareporting.policy.dataSubmissionEnabled': false,
    'termsofuse.bypassNotification': true,
    // No traffic but the page's own: the rest goes to its server, which refuses it.
    'network.dns.disabled': true,
    'network.proxy.type': 1,
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': Number(new URL(url).port),
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': Number(new URL(url).port),
  };
  const profile = await mkdtemp(join(tmpdir(), 'quintet-firefox-'));
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  await writeFile(join(profile, 'user.js'), lines.join(''));

  const display = await openDisplay();
  const env = { ...display.env, HOME: profile };
  const firefox = spawn('firefox-esr', ['--no-remote', '--profile', profile, url], { env, stdio: 'ignore' });
  const ended = once(firefox, 'exit');

  return {
    ended,
    click: display.click,
    countColours: display.countColours,
    async close() {
      firefox.kill();
      await Promise.allSettled([ended]);
      display.close();
      await rm(profile, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}
