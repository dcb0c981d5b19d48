import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SMALL_SCREEN, control, openGame } from './game.js';
import { serve } from './support/index.js';

const hash = game => new URL(game.page.url()).hash;

test('the puzzle\'s picture and the progress bar are there before the game has downloaded', async t => {
  const game = await openGame(t);
  let release;
  const held = new Promise(resolve => { release = resolve; });
  await game.page.route('**/*.wasm', route => held.then(() => route.continue()));
  await game.page.goto(`${game.site.url}#/daily/blue`);
  assert.deepEqual(await game.page.locator('#splash svg:visible').evaluateAll(all => all.map(({ id }) => id)), ['picture-blue']);
  assert.equal(await game.page.getAttribute('main', 'data-phase'), 'loading');
  assert.ok(await game.page.isVisible('progress'));
  release();
  await game.ready();
  assert.equal(await game.page.$eval('progress', bar => bar.position), 1);
  assert.ok(await game.page.isHidden('progress'));
});

test('a board fades in from the colour behind its picture', async t => {
  const game = await openGame(t, SMALL_SCREEN);
  await game.context.addInitScript(() => addEventListener('playable', () => {
    const gl = document.querySelector('canvas').getContext('webgl2');
    window.corner = new Uint8Array(4);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, window.corner);
  }, { once: true }));
  await game.visit('#/blue/1');
  assert.deepEqual(await game.page.evaluate(() => [...window.corner]), [0x00, 0x44, 0xff, 0xff]);
});

test('the module comes once, packed unless the host compresses it', async t => {
  for (const brotli of [false, true]) {
    const game = await openGame(t, SMALL_SCREEN, await serve('dist/web', { brotli }));
    await game.visit('#/blue/1');
    const modules = game.site.sent.filter(address => address.endsWith('.wasm'));
    assert.deepEqual(modules.map(address => address.includes('/packed/')), [!brotli]);
  }
});

test('without WebGL 2 the page says so and downloads no game', async t => {
  const game = await openGame(t);
  await game.context.addInitScript(() => { delete window.WebGL2RenderingContext; });
  await game.page.goto(game.site.url);
  await game.page.getByText('needs WebGL 2').waitFor();
  assert.ok(![...game.site.served.keys()].some(file => file.endsWith('.wasm')));
});

test('with WebGL 2 turned off the page says so, and gives up the download that it began', async t => {
  let abandon;
  const abandoned = new Promise(resolve => { abandon = resolve; });
  const intercept = (address, response) => address.endsWith('.wasm') && Boolean(response.on('close', abandon));
  const game = await openGame(t, SMALL_SCREEN, await serve('dist/web', { intercept }));
  await game.context.addInitScript(() => { HTMLCanvasElement.prototype.getContext = () => null; });
  await game.page.goto(game.site.url);
  await game.page.getByText('needs WebGL 2').waitFor();
  await abandoned;
});

test('the longer effects wait for the first touch, and are then heard', async t => {
  const game = await openGame(t, SMALL_SCREEN);
  await game.context.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...args) {
      window.peak = Math.max(window.peak ?? 0, ...this.buffer.getChannelData(0));
      start.apply(this, args);
    };
  });
  await game.page.route('**/music.ogg', route => route.abort());
  await game.visit('#/lights-out/9');
  await game.rest();
  assert.deepEqual(game.site.sent.filter(address => address.includes('.ogg')), []);

  const hint = game.page.waitForResponse('**/hint.ogg');
  await game.tap('[data-row]');
  await (await hint).finished();
  await game.rest();
  await game.page.evaluate(() => { window.peak = 0; });
  await game.page.keyboard.press('h');
  await game.page.waitForFunction(() => window.peak > 0.02);
  game.forgiveDownloads();
});

test('routes open straight into play, and Back leads to the hub', async t => {
  const game = await openGame(t);
  await game.visit('#/lights-out/12');
  assert.equal(await game.value('level'), 12);
  await game.page.goBack();
  await game.until('main[data-screen=hub]:not([data-busy])');

  await game.tap(control('lights-out'));
  await game.until('main[data-level="1"]:not([data-busy])');
  assert.equal(hash(game), '#/lights-out/1');
  await game.tap(control('back'));
  await game.page.waitForURL('**/#/');

  await game.rest();
  await game.page.evaluate(() => { location.hash = '#/lights-out/77'; });
  await game.untilValue('level', 77);
  await game.page.evaluate(() => { location.hash = '#/no-such-puzzle'; });
  await game.until(`main[data-screen=hub] ${control('dismiss')}`);
  await game.page.waitForURL('**/#/');
});

test('sound and the music download wait for the first touch', async t => {
  const game = await openGame(t);
  await game.context.addInitScript(() => {
    window.loudest = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...args) {
      window.loudest = Math.max(window.loudest, ...this.buffer.getChannelData(0));
      start.apply(this, args);
    };
  });
  const musicFetched = () => [...game.site.served.keys()].some(file => file.endsWith('music.ogg'));
  await game.visit('#/lights-out');
  await game.rest();
  assert.equal(await game.page.evaluate(() => window.loudest), 0);
  assert.ok(!musicFetched());

  // On nothing, so that whatever is heard is the music.
  await game.tap(control('moves'));
  await game.page.waitForFunction(() => window.loudest > 0.02);
  assert.ok(musicFetched());
});

test('a resting game wakes for a rotation, sharp and inside the safe area', async t => {
  const game = await openGame(t);
  const canvasIs = size => game.page.waitForFunction(wanted => {
    const { width, height } = document.querySelector('canvas');
    return `${width}x${height}` === wanted;
  }, size);
  await game.visit('#/lights-out/4');
  await canvasIs('780x1688');
  await game.rest();

  await game.page.setViewportSize({ width: 844, height: 390 });
  await canvasIs('1688x780');
  const devTools = await game.context.newCDPSession(game.page);
  await devTools.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 47, bottom: 21 } });
  await game.page.waitForFunction(() => [...document.querySelectorAll('#mirror > *')].every(item => {
    const { left, bottom } = item.getBoundingClientRect();
    return left >= 47 && bottom <= 390 - 21;
  }));
  await game.tap('[data-row]');
  await game.untilValue('moves', 1);
});

test('with storage blocked, play goes on after a notice', async t => {
  const game = await openGame(t);
  await game.context.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('no', 'SecurityError'); } });
  });
  await game.visit('#/lights-out/4');
  await game.tap(control('dismiss'));
  await game.tap('[data-row]');
  await game.untilValue('moves', 1);
  assert.equal(await game.page.$(control('dismiss')), null);
});

test('all that a board opens with is asked for before the module has come', async t => {
  let release;
  const site = await serve('dist/web', {
    intercept: address => address.endsWith('.wasm') && new Promise(resolve => { release = resolve; }),
  });
  const game = await openGame(t, SMALL_SCREEN, site);
  for (const route of ['#/blue/25', '#/lights-out/wrap/9', '#/word-search/animals/en/12x12']) {
    await game.page.goto('about:blank');
    await Promise.all([game.page.waitForRequest('**/*.wasm'), game.page.goto(site.url + route)]);
    const late = [];
    const note = request => late.push(request.url());
    game.page.on('request', note);
    await game.page.locator('canvas').waitFor({ state: 'attached' });
    while (!release) await game.page.waitForTimeout(20);
    release();
    release = undefined;
    await game.until('main[data-phase=playing]:not([data-busy])');
    game.page.off('request', note);
    assert.deepEqual(late.filter(address => address.includes('/releases/')), [], route);
  }
});
