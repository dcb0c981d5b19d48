import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SMALL_SCREEN, control, openGame } from './game.js';
import { eventually, untilWhole } from './host.js';
import { serve } from './support/index.js';

/** Runs in the page: keeps the loudest sample of the block that was last sent to the speakers. */
function listen() {
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    window.loudness = Math.max(...this.buffer.getChannelData(0));
    start.apply(this, args);
  };
}

test('one visit is enough', async t => {
  let musicIsCutOff = false;
  let cuts = 0;
  const site = await serve('dist/web', {
    prefix: 'games/quintet',
    intercept(address, response) {
      if (!musicIsCutOff || !address.endsWith('music.ogg')) return false;
      cuts++;
      response.destroy();
      return true;
    },
  });
  const game = await openGame(t, { ...SMALL_SCREEN, serviceWorkers: 'allow' }, site);
  const { page } = game;
  await game.context.addInitScript(listen);
  await game.visit('');
  const puzzles = await page.$$eval(`#mirror [data-id]:not(${['settings', 'today', 'statistics', 'more'].map(control)})`, all => all.map(card => card.dataset.id));
  assert.ok(puzzles.includes('lights-out'), puzzles.join());

  await t.test('before the first touch, only what the hub needed is stored', async () => {
    await eventually('the hub is stored', () => page.evaluate(async () => {
      const used = performance.getEntriesByType('resource').filter(({ name }) => name.includes('/releases/'));
      return (await Promise.all(used.map(({ name }) => caches.match(name.replace('/packed/', '/'))))).every(Boolean);
    }));
    await game.rest();
    assert.deepEqual(site.sent.filter(address => /(music\.ogg|\.rgs|archives\/(?!shared|hub).*)$/.test(address)), []);
  });

  await t.test('the rest follows a touch, resumes after a lost connection, and repeats no module', async () => {
    musicIsCutOff = true;
    await game.tap(control('settings'));
    await eventually('a download is cut off', () => cuts > 0);
    musicIsCutOff = false;
    await game.context.setOffline(true);
    await game.context.setOffline(false);
    await untilWhole(page);
    assert.equal(site.sent.filter(address => address.endsWith('.wasm')).length, 1);
  });

  await t.test('it is installable', async () => {
    const devTools = await game.context.newCDPSession(page);
    const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
    // Playwright's windows are private ones.
    assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'), []);
    const { errors, data, manifest } = await devTools.send('Page.getAppManifest');
    assert.deepEqual([errors, manifest.startUrl, manifest.scope], [[], site.url, site.url]);

    const apple = { src: await page.getAttribute('[rel=apple-touch-icon]', 'href'), sizes: '180x180' };
    for (const { src, sizes } of [...JSON.parse(data).icons, apple]) {
      assert.equal(await page.evaluate(async address => {
        const { width, height } = await createImageBitmap(await (await fetch(address)).blob());
        return `${width}x${height}`;
      }, src), sizes);
    }
  });

  await t.test('a second visit downloads nothing', async () => {
    site.sent.length = 0;
    await game.reload();
    await page.evaluate(async () => { await (await navigator.serviceWorker.ready).update(); });
    assert.deepEqual(site.sent, []);
  });

  await t.test('with the host gone, every puzzle opens and plays its music', async () => {
    site.close();
    await game.visit('index.html?from=home-screen');
    for (const puzzle of puzzles) {
      await page.waitForFunction(() => !window.loudness);
      const music = page.waitForResponse(response => response.url().includes(`/${puzzle}/`) && response.url().endsWith('music.ogg'));
      await game.tap(control(puzzle));
      await game.until(`main[data-screen=${puzzle}][data-phase=playing]:not([data-busy])`);
      assert.ok((await music).fromServiceWorker());
      await page.waitForFunction(() => window.loudness > 0.02);
      await page.goBack();
      await game.until('main[data-screen=hub]:not([data-busy])');
    }
  });
});
