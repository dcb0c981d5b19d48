import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { PATIENCE_MS, SMALL_SCREEN, control, openGame } from './game.js';
import { LEVELS, eventually, keptReleases, levelsRelease, openHost, runningRelease, untilWhole } from './host.js';

const WITH_WORKER = { ...SMALL_SCREEN, serviceWorkers: 'allow' };

/** Looks for a new release, as the browser does at each visit, and returns what became of it. */
function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing;
    while (!['activated', 'redundant'].includes(worker.state)) {
      await new Promise(resolve => worker.addEventListener('statechange', resolve));
    }
    return worker.state;
  });
}

test('a new release replaces the old one whole, and keeps the saves', async t => {
  const host = await openHost(t);
  host.publish(2);
  const game = await openGame(t, WITH_WORKER, host);
  const { page } = game;
  await game.visit('#/lights-out/9');
  await game.tap('[data-row]');
  await game.untilValue('moves', 1);
  const board = await game.cells();
  await untilWhole(page);

  const levels = join(host.publish(3), LEVELS);
  const finished = readFileSync(levels);
  host.sent.length = 0;

  await t.test('not while it is half uploaded', async () => {
    writeFileSync(levels, finished.subarray(0, -2));
    assert.equal(await update(page), 'redundant');
  });

  await t.test('then past the HTTP cache, by downloading only what changed', async () => {
    writeFileSync(levels, finished);
    assert.equal(await update(page), 'activated');
    assert.deepEqual(new Set(host.sent), new Set(['/games/service-worker.js', `/games/releases/3/${LEVELS}`]));
  });

  await t.test('a new tab runs it, while a tab in play goes on loading the old one', async () => {
    host.close();
    const second = await game.context.newPage();
    second.setDefaultTimeout(PATIENCE_MS);
    await second.goto(host.url);
    assert.deepEqual([await runningRelease(second), await levelsRelease(second)], [3, 3]);
    assert.deepEqual([await runningRelease(page), await levelsRelease(page)], [2, 2]);
    await second.close();
  });

  await t.test('the game resumes in it, and the old one is dropped', async () => {
    await game.visit('index.html#/lights-out/9');
    assert.equal(await runningRelease(page), 3);
    assert.deepEqual([await game.value('moves'), await game.cells()], [1, board]);
    await eventually('one release is left', async () => (await keptReleases(page)).length === 1);
    assert.deepEqual(await keptReleases(page), [`${host.url}releases/3/`]);
  });
});

test('a host updated during the first visit, and again while it is stored, mixes nothing', async t => {
  const updates = new Map([['/games/releases/2/archives/hub.pack', 3], [`/games/releases/3/${LEVELS}`, 4]]);
  const host = await openHost(t, address => {
    if (updates.has(address)) host.publish(updates.get(address));
    updates.delete(address);
  });
  host.publish(2);
  const game = await openGame(t, WITH_WORKER, host);
  const { page } = game;
  await page.goto(host.url);
  await game.reloadedBy(() => page.tap(control('retry')));
  assert.equal(await runningRelease(page), 3);

  await game.tap(control('settings'));
  await untilWhole(page, `${host.url}releases/4/`);
  host.close();
  await game.reload();
  assert.deepEqual([await runningRelease(page), await levelsRelease(page)], [4, 4]);
  game.forgiveDownloads();
});

test('a copy in a sub-folder is updated by itself, at once if untouched', async t => {
  const host = await openHost(t);
  host.publish(2);
  host.publish(3, 'beta');
  const game = await openGame(t, WITH_WORKER, host);
  const { page } = game;
  for (const folder of ['', 'beta/']) {
    await game.visit(folder);
    await game.tap(control('settings'));
    await untilWhole(page);
  }

  host.publish(4, 'beta');
  await page.reload();
  // The browser looks for the new release by itself.
  await game.until('script[src^="releases/4/"]');
  await eventually('release 3 is dropped', async () => (await keptReleases(page)).length === 2);
  assert.deepEqual(await keptReleases(page), [`${host.url}releases/2/`, `${host.url}beta/releases/4/`]);

  host.close();
  await game.visit('');
  assert.deepEqual([await runningRelease(page), await levelsRelease(page)], [2, 2]);
});
