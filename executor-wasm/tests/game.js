// The built site in a phone-sized browser, found by its mirror and played by touch.
import assert from 'node:assert/strict';
import { openPhone, serve } from './support/index.js';

/** Software rendering on a busy machine is slow; only a stuck game takes this long. */
export const PATIENCE_MS = 120_000;

/** The least screen that the game supports, which is the quickest to draw. */
export const SMALL_SCREEN = { viewport: { width: 320, height: 568 }, deviceScaleFactor: 1 };

/**
 * Opens a browser for the test `t`, which fails if the page reports an error. Unless the options
 * allow it, there is no service worker: `page.route` would not see the requests that one answers.
 */
export async function openGame(t, contextOptions, site) {
  site ??= await serve('dist/web', { prefix: 'games/quintet' });
  const phone = await openPhone({ serviceWorkers: 'block', ...contextOptions });
  const { page, touch, errors } = phone;
  page.setDefaultTimeout(PATIENCE_MS);
  t.after(async () => {
    await phone.close();
    site.close();
    assert.deepEqual(errors, []);
  });

  const game = {
    ...phone,
    site,
    until: selector => page.waitForSelector(selector, { state: 'attached' }),
    ready: () => game.until('main:not([data-busy]):not([data-phase=loading])'),
    async visit(address) {
      await page.goto(site.url + address);
      await game.ready();
    },
    async reload() {
      await page.reload();
      await game.ready();
    },
    async centre(selector) {
      const box = await (await game.until(selector)).boundingBox();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    },
    async tap(selector) {
      await touch('touchStart', await game.centre(selector));
      await touch('touchEnd');
    },
    value: async id => Number(await page.getAttribute(control(id), 'data-value')),
    untilValue: (id, value) => game.until(`${control(id)}[data-value="${value}"]`),
    cells: (filter = '') => page.$$eval(`[data-row]${filter}`, cells => cells.map(({ dataset }) => (
      { row: Number(dataset.row), col: Number(dataset.col), state: dataset.state }
    ))),
    /** Waits until the game has dealt with the input so far. */
    caughtUp: () => page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    }),
    /** Waits until `cause` has made the page reload itself and the game is ready again. */
    async reloadedBy(cause) {
      await Promise.all([page.waitForEvent('load'), cause()]);
      await game.ready();
    },
    /** Forgets the errors that a failed download reports, and no others. */
    forgiveDownloads() {
      const others = errors.filter(error => !/Failed to (load|fetch)|HTTP \d|network error/i.test(error));
      errors.splice(0, Infinity, ...others);
    },
    /** Waits until a whole second passes with no frame drawn. */
    async rest() {
      await page.waitForFunction(() => Date.now() - probe.frames.at(-1).at > 1000, null, { polling: 100 });
    },
  };
  return game;
}

export const control = id => `[data-id="${id}"]`;
export const cell = ({ row, col }) => `[data-row="${row}"][data-col="${col}"]`;
