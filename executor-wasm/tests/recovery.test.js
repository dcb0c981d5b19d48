import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SMALL_SCREEN, control, openGame } from './game.js';
import { serve } from './support/index.js';

const refuse = response => response.writeHead(503).end('Back soon');
const cutShort = response => response.writeHead(200, { 'content-length': 9999 }).write('\0asm', () => response.destroy());

test('with no service workers, each kind of failed download offers a retry', async t => {
  // One for each load of the page.
  const faults = [['main.js', refuse], ['.wasm', cutShort], ['shared.pack', refuse], ['levels.txt', refuse], ['music.ogg', refuse]];
  const met = new Set();
  const site = await serve('dist/web', {
    intercept(address, response) {
      const [[ending, fail]] = faults;
      if (!address.endsWith(ending)) return false;
      met.add(ending);
      fail(response);
      return true;
    },
  });
  const game = await openGame(t, SMALL_SCREEN, site);
  const { page } = game;
  await game.context.addInitScript(() => {
    delete Navigator.prototype.serviceWorker;
    delete window.caches;
  });

  await page.goto(`${site.url}#/lines-to-fill/3`);
  while (faults.length > 1) {
    await page.getByText('could not be loaded').waitFor();
    assert.ok(met.has(faults.shift()[0]));
    await Promise.all([page.waitForEvent('load'), page.tap(control('retry'))]);
  }
  await game.until('main[data-level="3"]:not([data-busy])');

  // Music is the one file that play goes on without.
  const silent = page.waitForEvent('console', message => message.text().includes('Playing without'));
  await game.tap(control('hint'));
  await silent;
  await game.until('[data-hint]');
  assert.ok(await page.isHidden('#splash'));
  game.forgiveDownloads();
});

test('an interrupted game resumes', async t => {
  const game = await openGame(t, SMALL_SCREEN);
  const { page } = game;
  const loseContext = () => page.evaluate(() => {
    document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
  });
  let moves = 0;
  /** Checks that the moves so far are there, and that one more is played and drawn. */
  async function playOn() {
    assert.equal(await game.value('moves'), moves);
    assert.equal(await page.locator('canvas').count(), 1);
    await page.evaluate(() => { probe.frames.length = 0; });
    await game.tap('[data-row]');
    await game.untilValue('moves', ++moves);
    await page.waitForFunction(() => probe.frames.length > 0);
  }
  await game.visit('#/lights-out/9');
  await playOn();

  await t.test('after a lost WebGL context, unasked only once between touches', async () => {
    await game.reloadedBy(loseContext);
    await playOn();

    // A hidden page waits until it is shown.
    await page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      addEventListener('beforeunload', () => sessionStorage.setItem('left-hidden', document.hidden));
      addEventListener('webglcontextlost', () => setTimeout(() => { window.lost = true; }), true);
    });
    await loseContext();
    await page.waitForFunction(() => window.lost);
    await game.reloadedBy(() => page.evaluate(() => {
      delete document.hidden;
      document.dispatchEvent(new Event('visibilitychange'));
    }));
    assert.equal(await page.evaluate(() => sessionStorage.getItem('left-hidden')), 'false');

    await loseContext();
    await page.getByText("taking away Quintet's graphics").waitFor();
    await game.reloadedBy(() => page.tap(control('retry')));
    await playOn();
  });

  await t.test('after a return from the back/forward cache', async () => {
    await page.evaluate(() => {
      addEventListener('pageshow', ({ persisted }) => sessionStorage.setItem('restored', persisted));
    });
    // It names an icon, or the browser would report a missing favicon.ico.
    await page.route('**/elsewhere', route => route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="icon.svg">' }));
    await page.goto(`${game.site.url}elsewhere`);
    await page.evaluate(() => history.back());
    await page.waitForEvent('load');
    await game.ready();
    assert.equal(await page.evaluate(() => sessionStorage.getItem('restored')), 'true');
    await playOn();
  });
});
