// The game draws only what has changed. That must leave the same picture as drawing it all.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findTarget, gestureSteps } from '../bench/gestures.js';
import { SMALL_SCREEN, control, openGame } from './game.js';

/** Between them, these have every shader. The last changes opposite edges at once. */
const ROUTES = [
  '#/lights-out/shapes/5', '#/blue/25', '#/lines-to-fill/bridges/9', '#/word-search/animals/en', '#/fill-the-gap/journey/30',
  '#/fill-the-gap/combo', '#/lights-out/wrap/9',
];

/** Runs in the page: keeps the share of the canvas that each clear of its colour covers. */
function spyOnClears() {
  const GL = WebGL2RenderingContext.prototype;
  const { clear } = GL;
  window.cleared = [];
  GL.clear = function (mask) {
    const [, , width, height] = this.getParameter(this.SCISSOR_BOX);
    const share = this.isEnabled(this.SCISSOR_TEST) ? width * height / this.canvas.width / this.canvas.height : 1;
    if (mask & this.COLOR_BUFFER_BIT) window.cleared.push(share);
    clear.call(this, mask);
  };
}

/** Runs in the page: the number of pixels that differ from its last call, but for the clock's. */
function countChangedPixels() {
  const gl = document.querySelector('canvas').getContext('webgl2');
  const { width, height } = gl.canvas;
  const pixels = new Uint32Array(width * height);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(pixels.buffer));
  const clock = document.querySelector('[role=timer]')?.getBoundingClientRect();
  const isOnClock = (x, y) => clock && x >= clock.left - 2 && x <= clock.right + 2 && y >= clock.top - 2 && y <= clock.bottom + 2;
  const before = window.pixelsBefore ?? pixels;
  window.pixelsBefore = pixels;
  return pixels.filter((pixel, at) => pixel !== before[at] && !isOnClock(at % width, height - Math.floor(at / width))).length;
}

test('drawing the parts that change leaves no pixel behind', async t => {
  const game = await openGame(t, SMALL_SCREEN);
  const { page } = game;
  await game.context.addInitScript(spyOnClears);
  // A clock draws a frame each second, so the game never quite rests.
  const settle = () => page.waitForFunction(() => Date.now() - probe.frames.at(-1).at > 700, null, { polling: 50 });

  for (const route of ROUTES) {
    await t.test(route, async () => {
      await page.goto('about:blank');
      await game.visit(route);
      await settle();
      await page.evaluate(() => { window.cleared.length = 0; });
      await game.tap(control('hint'));
      for (let turn = 0; turn < 5; turn++) {
        const target = await page.evaluate(findTarget, turn);
        for (const step of gestureSteps(target, turn, [0.25, 0.5, 0.75, 1])) await game.touch(...step);
        await game.caughtUp();
      }
      await settle();
      const shares = await page.evaluate(() => window.cleared.splice(0));
      assert.ok(shares.filter(share => share < 0.5).length > shares.length / 2, `${shares}`);
      await page.evaluate(countChangedPixels);

      // A new size draws everything again.
      for (const height of [SMALL_SCREEN.viewport.height + 1, SMALL_SCREEN.viewport.height]) {
        await page.setViewportSize({ ...SMALL_SCREEN.viewport, height });
        await page.waitForFunction(wanted => document.querySelector('canvas').height === wanted, height);
      }
      await settle();
      assert.ok((await page.evaluate(() => window.cleared)).includes(1));
      assert.equal(await page.evaluate(countChangedPixels), 0);
    });
  }
});

test('a dense screen is not multisampled', async t => {
  const game = await openGame(t);
  await game.visit('#/blue/1');
  assert.equal(await game.page.$eval('canvas', canvas => canvas.getContext('webgl2').getContextAttributes().antialias), false);
});

test('a shader that does not compile leaves the game playable', async t => {
  const game = await openGame(t, SMALL_SCREEN);
  await game.page.addInitScript(() => {
    const { shaderSource } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
      shaderSource.call(this, shader, source.replace('float outside =', 'flaot outside ='));
    };
  });
  const logged = game.page.waitForEvent('console', message => message.text().includes('Socket'));
  await game.visit('#/lights-out/9');
  await logged;
  await game.tap('[data-row]');
  await game.untilValue('moves', 1);
});
