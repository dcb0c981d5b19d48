import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cell, control, openGame } from './game.js';

/** Follows hints until the board is dark, and returns how many it took. */
async function win(game) {
  const before = await game.value('moves');
  let moves = before;
  while ((await game.cells()).some(({ state }) => state === 'on')) {
    await game.tap(control('hint'));
    await game.tap('[data-hint]');
    await game.untilValue('moves', ++moves);
  }
  await game.until('main[data-phase=won]');
  return moves - before;
}

test('levels are won by touch, and a reload halfway keeps board and history', async t => {
  const game = await openGame(t);
  await game.visit('');
  await game.tap(control('lights-out'));
  // The introduction is one press.
  await game.tap('[data-hint]');
  await game.until(control('par'));
  await game.page.evaluate(() => { probe.vibrations.length = 0; });
  const par = await game.value('par');
  assert.equal(await win(game), par);
  assert.equal((await game.page.evaluate(() => probe.vibrations)).length, par);
  await game.tap(control('next'));
  await game.until('main[data-level="2"][data-phase=playing]');

  const boards = [await game.cells()];
  // The same press twice cannot win, whatever the level.
  for (const moves of [1, 2]) {
    await game.tap(cell(boards[0][0]));
    await game.untilValue('moves', moves);
    boards.push(await game.cells());
  }
  assert.notDeepEqual(boards[1], boards[0]);
  await game.tap(control('undo'));
  await game.untilValue('moves', 1);

  await game.reload();
  assert.equal(new URL(game.page.url()).hash, '#/lights-out/2');
  assert.deepEqual(await game.cells(), boards[1]);
  for (const [id, moves] of [['redo', 2], ['undo', 1], ['undo', 0]]) {
    await game.tap(control(id));
    await game.untilValue('moves', moves);
    assert.deepEqual(await game.cells(), boards[moves]);
  }
  await win(game);

  await game.tap(control('back'));
  await game.until('[data-id=lights-out][aria-label*="Level 3"]');
  assert.deepEqual(await game.page.evaluate(() => Object.keys(localStorage).sort()), ['quintet/journal', 'quintet/lights-out']);
});

test('a cancelled touch commits nothing, and the page stays put under a drag', async t => {
  const game = await openGame(t);
  await game.visit('#/lights-out/9');
  const before = await game.cells();
  const start = await game.centre(cell(before[0]));
  await game.touch('touchStart', start);
  await game.touch('touchCancel');
  await game.touch('touchStart', start);
  for (const down of [100, 200, 300]) await game.touch('touchMove', { x: start.x, y: start.y + down });
  await game.touch('touchEnd');
  await game.rest();
  assert.deepEqual(await game.cells(), before);
  assert.deepEqual(await game.page.evaluate(() => [scrollY, visualViewport.scale]), [0, 1]);
});
