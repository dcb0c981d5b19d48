import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PATIENCE_MS, control } from './game.js';
import { FILES_TO_KEEP, eventually } from './host.js';
import { serve } from './support/index.js';
import { openWebKit } from './support/webkit.js';

/** Runs before the page's own scripts, since the driver cannot read the console. */
function keepErrors() {
  const keep = (...parts) => { sessionStorage.errors = `${sessionStorage.errors ?? ''}${parts.join(' ')}\n`; };
  console.error = keep;
  addEventListener('error', event => keep(event.message ?? event.target.outerHTML), { capture: true });
  addEventListener('unhandledrejection', event => keep(event.reason));
}

/** Adds `keepErrors` to the page, and to the copy of it in the service worker. */
function intercept(address, response) {
  const head = `<head><script>(${keepErrors})()</script>`;
  const [file, type, text] = {
    '/quintet/': ['index.html', 'text/html', head],
    '/quintet/service-worker.js': ['service-worker.js', 'text/javascript', JSON.stringify(head).slice(1, -1)],
  }[address] ?? [];
  if (!file) return false;
  response.writeHead(200, { 'content-type': type });
  response.end(readFileSync(`dist/web/${file}`, 'utf8').replace('<head>', () => text));
  return true;
}

/** Runs in the page. */
async function countStored() {
  const [name] = await caches.keys();
  return name ? (await (await caches.open(name)).keys()).length : 0;
}

/** Runs in the page: where `selector` is on the screen, once the game takes input. */
function locate(selector) {
  const node = document.querySelector('main:not([data-busy])') && document.querySelector(selector);
  if (!node) return null;
  const { x, y, width, height } = node.getBoundingClientRect();
  const toolbar = outerHeight - innerHeight;
  return { x: Math.round(x), y: Math.round(toolbar + y), width: Math.round(width), height: Math.round(height) };
}

test('WebKit draws the game, resumes a level after a reload and plays it to its result', {
  skip: process.platform !== 'linux' && 'it needs Xvfb',
  timeout: 3 * PATIENCE_MS,
}, async t => {
  const site = await serve('dist/web', { prefix: 'quintet', intercept });
  t.after(site.close);
  const webkit = await openWebKit();
  t.after(webkit.close);
  const errors = () => webkit.evaluate(() => sessionStorage.errors ?? '');
  async function until(selector) {
    let area;
    await eventually(`there is ${selector}`, async () => {
      assert.equal(await errors(), '');
      return (area = await webkit.evaluate(locate, selector));
    });
    return area;
  }
  const click = async selector => webkit.click(await until(selector));
  const untilMoves = moves => until(`${control('moves')}[data-value="${moves}"]`);

  // From the hub, since WebKit's Back skips what a page adds to the history before the first touch.
  await webkit.command('url', { url: site.url });
  await click(control('lights-out'));
  await click(control('skip'));
  await until(control('par'));
  const light = await until('[data-state=on]');
  await eventually('a shaded light is drawn', () => webkit.countColours(light) > 100);

  const par = await webkit.evaluate(selector => Number(document.querySelector(selector).dataset.value), control('par'));
  for (let moves = 1; moves <= par; moves++) {
    await click(control('hint'));
    await click('[data-hint]');
    await untilMoves(moves);
    if (moves === 1) {
      await eventually('the site is stored', async () => await webkit.evaluate(countStored) === FILES_TO_KEEP);
      // The driver may answer before the old page has gone.
      await webkit.evaluate(() => { window.isOld = true; });
      await webkit.command('refresh');
      await eventually('the page has reloaded', () => webkit.evaluate(() => !window.isOld).catch(() => false));
      await untilMoves(moves);
    }
  }
  await until(`main[data-phase=won] ${control('next')}`);

  await webkit.command('back');
  await until(`${control('lights-out')}[aria-label*="Level 2"]`);

  // This shows that errors are heard, even after the reload.
  await webkit.evaluate(() => console.error('The end'));
  assert.equal(await errors(), 'The end\n');
});
