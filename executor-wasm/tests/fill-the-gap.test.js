import assert from 'node:assert/strict';
import { test } from 'node:test';
import { control, openGame } from './game.js';

const key = ({ row, col }) => `${row},${col}`;
const filled = game => game.cells('[data-state=filled]');
const dock = game => game.page.$$eval('[data-piece]', pieces => pieces.map(({ dataset }) => ({ ...dataset })));

/** Drags the piece in `place` until its ghost covers exactly `cells`, and lets go. */
async function drop(game, place, cells) {
  const boxes = await Promise.all(cells.map(({ row, col }) => (
    game.page.locator(`[data-row="${row}"][data-col="${col}"]`).boundingBox()
  )));
  const side = boxes[0].height;
  const x = (Math.min(...boxes.map(box => box.x)) + Math.max(...boxes.map(box => box.x)) + side) / 2;
  const bottom = Math.max(...boxes.map(box => box.y)) + side;
  const score = await game.value('score');

  await game.touch('touchStart', await game.centre(`[data-place="${place}"]`));
  // How far the piece floats above the finger is the designer's choice, so feel for it.
  const aimed = async lift => {
    await game.touch('touchMove', { x, y: bottom + lift * side });
    await game.caughtUp();
    return (await game.cells('[data-state=ghost]')).map(key).join() === cells.map(key).join();
  };
  let found = false;
  for (const lift of [1, 0.5, 1.5, 0, 2, 2.5, 3, 3.5, 4]) found ||= await aimed(lift);
  assert.ok(found, `the ghost never covered ${cells.map(key).join(' ')}`);
  await game.touch('touchEnd');
  await game.until(`${control('score')}:not([data-value="${score}"])`);
}

/** Some legal move, spread about the board so that lines are seldom completed. */
async function carelessMove(game, turn) {
  const empty = await game.cells('[data-state=empty]');
  const free = new Set(empty.map(key));
  const { place, piece } = (await dock(game)).find(piece => !('dimmed' in piece));
  const shape = piece.split('/').flatMap((line, row) => (
    [...line].flatMap((mark, col) => (mark === '#' ? [{ row, col }] : []))
  ));
  const fits = empty
    .map(at => shape.map(({ row, col }) => ({ row: at.row + row, col: at.col + col - shape[0].col })))
    .filter(cells => cells.every(cell => free.has(key(cell))));
  await drop(game, place, fits[(turn * 37) % fits.length]);
}

test('pieces are dragged through a clear to game over, and Best survives a reload', async t => {
  const game = await openGame(t, { deviceScaleFactor: 1 });
  await game.visit('#/fill-the-gap/fair');
  assert.equal(await game.page.getAttribute('main', 'data-variant'), 'fair');

  // In Fair, following hints cannot lose, so a line clears sooner or later.
  for (let cleared = false; !cleared;) {
    await game.tap(control('hint'));
    const place = await (await game.until('[data-piece][data-hint]')).getAttribute('data-place');
    const [before, score, cells] = [await filled(game), await game.value('score'), await game.cells('[data-hint]')];
    await drop(game, place, cells);
    cleared = (await filled(game)).length < before.length + cells.length;
    const bonus = await game.value('score') - score - cells.length;
    assert.ok(cleared ? [10, 30, 60, 100].includes(bonus) : bonus === 0, `bonus ${bonus}`);
  }

  const midClear = [await game.cells(), await dock(game), await game.value('score')];
  await game.reload();
  assert.deepEqual([await game.cells(), await dock(game), await game.value('score')], midClear);

  for (let turn = 1; await game.page.getAttribute('main', 'data-phase') !== 'lost'; turn++) {
    await carelessMove(game, turn);
  }
  const score = await game.value('score');
  await game.tap(control('again'));
  await game.untilValue('score', 0);
  assert.deepEqual(await filled(game), []);

  await game.reload();
  assert.equal(await game.value('best'), score);
  await game.tap(control('menu'));
  await game.tap(control('standard'));
  await game.until('main[data-variant=standard]');
  assert.equal(await game.value('best'), 0);
});
