import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cell, control, openGame } from './game.js';

const PACK = 'level 1\n2111\n0001\n0001\n1111\n\nlevel 2\n2113\n';

test('a level is won with sparse moves and a retraction, and the next follows', async t => {
  const game = await openGame(t);
  await game.page.route('**/levels.txt', route => route.fulfill({ body: PACK }));
  await game.visit('#/lines-to-fill');
  const at = (row, col) => game.centre(cell({ row, col }));
  const headAt = (row, col) => game.until(`${cell({ row, col })}[data-head]`);

  await game.touch('touchStart', await at(0, 0));
  await game.touch('touchMove', await at(0, 3));
  await game.touch('touchMove', await at(3, 3));
  await headAt(3, 3);
  await game.touch('touchMove', await at(1, 3));
  await headAt(1, 3);
  await game.touch('touchEnd');
  await game.until(`${control('undo')}:not([aria-disabled])`);
  assert.equal((await game.page.evaluate(() => probe.vibrations)).length, 6);

  await game.reload();
  assert.equal((await game.cells('[data-state=line-1]')).length, 5);
  await game.touch('touchStart', await at(1, 3));
  await game.touch('touchMove', await at(3, 3));
  await game.touch('touchMove', await at(3, 0));
  await game.until('main[data-phase=won]');
  await game.touch('touchEnd');

  await game.until('main[data-level="2"][data-phase=playing]');
  assert.deepEqual((await game.cells()).map(({ state }) => state), ['line-1', 'empty', 'empty', 'line-2']);
  assert.equal(new URL(game.page.url()).hash, '#/lines-to-fill/2');
});
