// A static host that publishes one release after another, and what a browser keeps of them.
import { createHash } from 'node:crypto';
import { cpSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PATIENCE_MS } from './game.js';
import { serve } from './support/index.js';

export const LEVELS = 'data/lines-to-fill/levels.txt';

/** All but three: the browser keeps the worker itself, the page is inside that, and one module is enough. */
export const FILES_TO_KEEP = readdirSync('dist/web', { recursive: true, withFileTypes: true })
  .filter(entry => entry.isFile()).length - 3;

const sha256 = bytes => createHash('sha256').update(bytes).digest('hex');

/** A host that lets browsers reuse any file for an hour without asking, as many do. */
export async function openHost(t, intercept) {
  const root = mkdtempSync(join(tmpdir(), 'quintet-host-'));
  t.after(() => rmSync(root, { recursive: true }));
  const site = await serve(root, { prefix: 'games', cacheControl: 'max-age=3600', intercept });

  /**
   * Replaces what is in `folder` with the built site as release `number`, and returns the release's
   * own folder. The first level of Lines to Fill has `number` empty cells, which tells them apart.
   */
  function publish(number, folder = '') {
    const top = join(root, folder);
    rmSync(join(top, 'releases'), { recursive: true, force: true });
    cpSync('dist/web', top, { recursive: true });
    const [built] = readdirSync(join(top, 'releases'));
    const release = join(top, 'releases', String(number));
    renameSync(join(top, 'releases', built), release);

    const oldLevels = readFileSync(join(release, LEVELS));
    const levels = `level 1\n2${'1'.repeat(number)}\n`;
    writeFileSync(join(release, LEVELS), levels);
    for (const file of ['index.html', 'service-worker.js']) {
      const text = readFileSync(join(top, file), 'utf8').replaceAll(built, String(number));
      writeFileSync(join(top, file), text.replace(sha256(oldLevels), sha256(levels)));
    }
    return release;
  }
  return { ...site, publish };
}

/** The number of the release whose code `page` runs. */
export function runningRelease(page) {
  return page.$eval('script[src]', ({ src }) => Number(src.split('/').at(-2)));
}

/** Opens the first level of Lines to Fill, and returns the number of the release it came from. */
export async function levelsRelease(page) {
  await page.evaluate(() => { location.hash = '#/lines-to-fill/1'; });
  await page.waitForSelector('main[data-screen=lines-to-fill]:not([data-busy])', { state: 'attached' });
  return page.locator('[data-state=empty]').count();
}

/** The addresses of the releases that the browser keeps. */
export function keptReleases(page) {
  return page.evaluate(() => caches.keys());
}

/** Waits until the worker in charge of `page` has every file of `release`, by default the page's own. */
export function untilWhole(page, release) {
  return eventually('the release is stored', () => page.evaluate(async ([name, count]) => {
    name ??= new URL('./', document.querySelector('script[src]').src).href;
    const stored = await caches.has(name) ? await (await caches.open(name)).keys() : [];
    const { installing, waiting, active } = await navigator.serviceWorker.getRegistration() ?? {};
    return stored.length === count && !installing && !waiting && active?.state === 'activated';
  }, [release, FILES_TO_KEEP]));
}

/** Waits for an asynchronous condition, which `page.waitForFunction` does not. */
export async function eventually(what, holds) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting until ${what}`);
    await sleep(100);
  }
}
