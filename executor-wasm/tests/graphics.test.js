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

test("a shader has the engine's library only if it uses it", async t => {
  const game = await openGame(t, SMALL_SCREEN);
  await game.page.addInitScript(() => {
    const { attachShader } = WebGL2RenderingContext.prototype;
    window.sources = [];
    WebGL2RenderingContext.prototype.attachShader = function (program, shader) {
      window.sources.push(this.getShaderSource(shader));
      attachShader.call(this, program, shader);
    };
  });
  await game.visit('#/lights-out/9');
  const sources = await game.page.evaluate(() => window.sources);
  assert.ok(sources.length > 2);
  assert.deepEqual(sources.filter(source => source.includes('S_PBR_CalculateLight')), []);

  const user = 'bool S_SolveQuadraticEq() {}\n// end of include\nvoid main() { S_SolveQuadraticEq(); }';
  assert.equal(await game.page.$eval('canvas', (canvas, source) => {
    const gl = canvas.getContext('webgl2');
    const shader = gl.createShader(gl.VERTEX_SHADER);
    gl.shaderSource(shader, source);
    return gl.getShaderSource(shader);
  }, user), user);
});

test('the game starts with no extension, and a compressed picture gets its own', async t => {
  const game = await openGame(t, SMALL_SCREEN);
  const complaints = [];
  game.page.on('console', message => /extension|anisotrop|samplerParameter/i.test(message.text()) && complaints.push(message.text()));
  await game.visit('#/word-search/animals/en');
  assert.deepEqual(complaints, []);
  assert.deepEqual(await game.page.$eval('canvas', canvas => {
    const gl = canvas.getContext('webgl2');
    const formats = gl.getParameter(gl.COMPRESSED_TEXTURE_FORMATS).length;
    const DXT1 = 0x83f0;
    // The engine leaves one behind, for a parameter that WebGL lacks.
    gl.getError();
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.compressedTexImage2D(gl.TEXTURE_2D, 0, DXT1, 4, 4, 0, new Uint8Array(8));
    return { formats, error: gl.getError() };
  }), { formats: 0, error: 0 });
});
