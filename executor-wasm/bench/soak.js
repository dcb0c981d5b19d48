// Watches the memory of dist/web through many scene switches and then one long game.
//
// Usage: node executor-wasm/bench/soak.js [SWITCHES [MINUTES]]
import { fileURLToPath } from 'node:url';
import { openPhone, serve } from '../tests/support/index.js';
import { findTarget, gestureSteps } from './gestures.js';
import { visit } from './measure.js';
import { trackTextures } from './textures.js';

const PUZZLES = ['lights-out', 'blue', 'lines-to-fill', 'word-search', 'fill-the-gap'];
const READINGS = 5;
const [switches = 500, minutes = 30] = process.argv.slice(2).map(Number);

/** Runs in the page. A module's memory never shrinks, so its size is the most ever used. */
function trackMemory() {
  const GL = WebGL2RenderingContext.prototype;
  let [buffers, bytes] = [0, () => 0];
  for (const [name, change] of /** @type {const} */ ([['createBuffer', 1], ['deleteBuffer', -1]])) {
    Reflect.set(GL, name, new Proxy(GL[name], {
      apply(method, gl, args) {
        buffers += change;
        return Reflect.apply(method, gl, args);
      },
    }));
  }
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...args) => {
    const made = await instantiateStreaming(...args);
    bytes = () => /** @type {WebAssembly.Memory} */ (made.instance.exports.memory).buffer.byteLength;
    return made;
  };
  window.memoryInUse = () => ({ heapMb: bytes() / 1e6, buffers });
}

// Memory does not depend on the screen, and the smallest is the quickest to draw.
const phone = await openPhone({ viewport: { width: 320, height: 568 }, deviceScaleFactor: 1 });
const site = await serve(fileURLToPath(new URL('../../dist/web', import.meta.url)));
const { page, touch } = phone;

/** @param {string} route */
async function go(route) {
  await page.evaluate(hash => { location.hash = hash; }, `#/${route}`);
  await page.waitForSelector(`main[data-screen=${route.split('/')[0]}]:not([data-busy])`, { state: 'attached' });
}

/** @param {string} moment */
async function read(moment) {
  const { heapMb, buffers, textureMb } = await page.evaluate(() => {
    probe.frames.length = 0;
    return { ...window.memoryInUse(), textureMb: window.textureBytes() / 1e6 };
  });
  console.log(`| ${moment} | ${heapMb.toFixed(1)} | ${textureMb.toFixed(2)} | ${buffers} |`);
}

try {
  await page.addInitScript(trackTextures);
  await page.addInitScript(trackMemory);
  await visit(page, site.url);
  console.log('| After | Memory, MB | Textures, MB | WebGL buffers |\n|---|---|---|---|');
  for (let done = 1; done <= switches; done++) {
    await go(PUZZLES[done % PUZZLES.length]);
    if (done % Math.ceil(switches / READINGS) === 0) await read(`${done} switches`);
  }

  await go('lights-out/large-7x7/60');
  const started = Date.now();
  for (let turn = 0, reading = 1; reading <= READINGS; turn++) {
    for (const step of gestureSteps(await page.evaluate(findTarget, turn), turn, [])) await touch(...step);
    await page.waitForTimeout(2000);
    if (Date.now() - started > reading * minutes * 60_000 / READINGS) {
      const moves = await page.getAttribute('[data-id=moves]', 'data-value');
      await read(`${reading++ * minutes / READINGS} minutes, ${moves} moves`);
    }
  }
  for (const error of new Set(phone.errors)) {
    console.error(`The page reported an error: ${error}`);
    process.exitCode = 1;
  }
} finally {
  site.close();
  await phone.close();
}
