import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SMALL_SCREEN, cell, control } from './game.js';
import { HUB, latestMirror, openHub } from './screens.js';
import {
  arrowTo, askForHint, finishFillTheGap, placePiece, pressOn, winBlue, winLightsOut, winWordSearch,
} from './typist.js';

test('the keyboard alone plays everything', async t => {
  const game = await openHub(t, { ...SMALL_SCREEN, hasTouch: false, isMobile: false });
  const { page } = game;
  const press = key => page.keyboard.press(key);

  /** Runs `play` in a puzzle that is opened from the hub, and goes back with Escape. */
  const inPuzzle = (puzzle, what, play) => t.test(`${puzzle}: ${what}`, async () => {
    await pressOn(game, control(puzzle));
    await game.until(`main[data-screen=${puzzle}][data-phase=playing]:not([data-busy])`);
    await play();
    await press('Escape');
    await game.until(HUB);
  });

  /** Checks that Tab and Shift+Tab go through the stops in order, and that the game follows. */
  async function tabThrough() {
    const { elements, focus } = await latestMirror(game);
    const stops = elements.filter(({ tabindex }) => tabindex === 0).map(({ key }) => key);
    const start = stops.indexOf(focus);
    assert.ok(stops.length > 3 && start >= 0, `${focus} among ${stops}`);
    for (const [key, visits] of [['Shift+Tab', stops.slice(0, start).reverse()], ['Tab', stops.slice(1)]]) {
      for (const stop of visits) {
        await press(key);
        await page.waitForFunction(wanted => window.latestMirror.focus === wanted, stop);
      }
    }
  }

  await t.test('the first key shows the focus, and Tab keeps to the open dialog', async () => {
    assert.equal((await latestMirror(game)).focus, null);
    await press('ArrowDown');
    await game.until('#mirror > :focus');
    await tabThrough();

    await arrowTo(game, control('settings'));
    await press('Space');
    await game.until('main[data-dialog=settings] #mirror > :focus');
    assert.equal(await page.locator('[aria-hidden][tabindex="0"], canvas[tabindex]').count(), 0);
    await tabThrough();
    await press('Escape');
    await game.until('main:not([data-dialog]) #mirror > :focus');
  });

  await inPuzzle('lights-out', 'a move is undone and redone, and the level won', async () => {
    await pressOn(game, control('skip'));
    await game.until(control('par'));
    const boards = [await game.cells()];
    await askForHint(game);
    await press('Space');
    await game.untilValue('moves', 1);
    boards.push(await game.cells());
    for (const [key, moves] of [['Control+z', 0], ['Control+y', 1], ['Control+z', 0], ['Control+Shift+Z', 1]]) {
      await press(key);
      await game.untilValue('moves', moves);
      assert.deepEqual(await game.cells(), boards[moves], key);
    }

    await winLightsOut(game);
    await game.until(`${control('next')}:focus`);
    await press('Enter');
    await game.until('main[data-level="2"][data-phase=playing]:not([data-busy])');
  });

  await inPuzzle('lines-to-fill', 'the arrows draw the line', async () => {
    await pressOn(game, '[data-start]');
    await game.until('main[data-holding]');
    await press('Escape');
    await game.until('main[data-screen=lines-to-fill]:not([data-holding]):not([data-busy])');

    await pressOn(game, '[data-start]');
    await game.until('main[data-holding]');
    for (const [arrow, row, col] of [['Right', 0, 3], ['Down', 3, 3]]) {
      for (let step = 0; step < 3; step++) await press(`Arrow${arrow}`);
      await game.until(`${cell({ row, col })}[data-head]`);
    }
    for (let step = 0; step < 3; step++) await press('ArrowLeft');
    await game.until('main[data-level="2"][data-phase=playing]:not([data-busy]):not([data-holding])');
  });

  await inPuzzle('word-search', 'every word is found by its ends', () => winWordSearch(game));

  await inPuzzle('fill-the-gap', 'a piece is moved and placed, and the game played out', async () => {
    await askForHint(game);
    const hinted = await game.cells('[data-hint]');
    await placePiece(game);
    assert.deepEqual(await game.cells('[data-state=filled]'), hinted.map(at => ({ ...at, state: 'filled' })));

    await pressOn(game, '[data-piece]');
    await game.until('[data-state=ghost]');
    const start = await game.cells('[data-state=ghost]');
    await press(start.some(({ row }) => row === 0) ? 'ArrowDown' : 'ArrowUp');
    await game.caughtUp();
    assert.notDeepEqual(await game.cells('[data-state=ghost]'), start);
    await press('Escape');
    await game.until('main:not([data-holding])');

    await finishFillTheGap(game);
    await game.until(`${control('again')}:focus`);
  });

  await inPuzzle('blue', 'shapes are tapped, swiped and dragged', async () => {
    const gestures = new Set();
    for (let level = 1; level <= 5; level++) {
      for (const gesture of await winBlue(game, level)) gestures.add(gesture);
    }
    await game.until('main[data-level="6"][data-phase=playing]:not([data-busy])');
    assert.deepEqual([...gestures].sort(), ['drag', 'swipe', 'tap']);
  });
});
