// A phone-sized page in headless Chromium, for the browser tests and the benchmark.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { installProbe } from './probe.js';

/** @import { BrowserContext, BrowserContextOptions, Page } from 'playwright-core' */

// The same list is in xtask/src/setup/system.rs.
const BROWSER_NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

const BROWSER_FLAGS = [
  // WebGL 2 in software, so that a machine with no GPU draws the same picture.
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  // No traffic but the page's own.
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
];

/** @type {BrowserContextOptions} */
const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/**
 * Sends one raw touch event. Points are in CSS pixels; `id` tells fingers apart.
 *
 * @typedef {(
 *   type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel',
 *   ...points: { x: number, y: number, id?: number }[]
 * ) => Promise<void>} Touch
 */

/**
 * @typedef {object} Phone
 * @property {Page} page A blank page. Whatever it loads has `window.probe`: see globals.d.ts.
 * @property {BrowserContext} context
 * @property {Touch} touch
 * @property {string[]} errors The page's uncaught exceptions and console errors so far.
 * @property {() => Promise<void>} close Ends the browser.
 */

/**
 * Starts a browser with empty storage.
 *
 * @param {BrowserContextOptions} [contextOptions] Overrides the 390x844 touch screen.
 * @returns {Promise<Phone>}
 */
export async function openPhone(contextOptions = {}) {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: BROWSER_FLAGS,
    // Players' browsers have it.
    ignoreDefaultArgs: ['--disable-back-forward-cache'],
    // Even headless, Chromium loses WebGL if DISPLAY names an X server that has gone.
    env: { ...process.env, DISPLAY: undefined },
  });
  try {
    const context = await browser.newContext({ ...PHONE, ...contextOptions });
    await context.addInitScript(installProbe);
    const page = await context.newPage();

    /** @type {string[]} */
    const errors = [];
    page.on('pageerror', error => errors.push(error.message));
    page.on('console', message => {
      if (message.type() === 'error') errors.push(message.text());
    });

    const devTools = await context.newCDPSession(page);
    /** @type {Touch} */
    const touch = async (type, ...touchPoints) => {
      await devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
    };
    return { page, context, touch, errors, close: () => browser.close() };
  } catch (error) {
    await browser.close();
    throw error;
  }
}

function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = BROWSER_NAMES.flatMap(name => folders.map(folder => join(folder, name)));
  const found = process.env.CHROMIUM || candidates.find(existsSync);
  if (!found) throw new Error('Chromium is not on PATH. Install it, or set CHROMIUM to its path.');
  return found;
}
