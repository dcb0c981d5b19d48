import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SMALL_SCREEN, control, openGame } from './game.js';

// The first chapter, and a hold from the second. The Rust tests play them all.
const CHAPTER = 25;
const LEVELS = CHAPTER + 1;

/**
 * Runs in the page. The mirror changes in the task that draws the frame, so the canvas still holds
 * that frame's picture: the first of a level, and the first after its payoff.
 */
function watchPictures() {
  window.pictures = {};
  const count = () => {
    const canvas = document.querySelector('canvas');
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
    const pixels = { all: data.length / 4, blue: 0, white: 0, blends: 0, confetti: 0 };
    for (let at = 0; at < data.length; at += 4) {
      const [red, green, blue] = data.subarray(at, at + 3);
      if (red === 0 && green === 0x44 && blue === 0xff) pixels.blue++;
      else if (red === 0xff && green === 0xff && blue === 0xff) pixels.white++;
      else if (blue === 0xff && Math.abs(green - 0x44 - red * 0xbb / 0xff) < 3) pixels.blends++;
      else pixels.confetti++;
    }
    return pixels;
  };
  new MutationObserver(() => {
    const moment = document.querySelector('[data-blue]') ? 'won' : document.querySelector('[data-shape][data-hint]') ? 'played' : null;
    // Before the first moment, the parser may not have reached <main>.
    if (moment) window.pictures[`${document.querySelector('main').dataset.level} ${moment}`] ??= count();
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

test('levels are won by the gestures that the bulb shows, and the screen is then blue', async t => {
  const game = await openGame(t, SMALL_SCREEN);
  const { page, touch } = game;
  await page.addInitScript(watchPictures);
  await game.visit('#/blue');
  const bulb = await game.centre(control('hint'));
  const tap = async point => {
    await touch('touchStart', point);
    await touch('touchEnd');
  };

  let moves = 0;
  for (let level = 1; level <= LEVELS; level++) {
    await game.until(`main[data-level="${level}"][data-phase=playing]:not([data-busy])`);
    await tap(bulb);
    do {
      await tap(bulb);
      const from = await game.centre('[data-shape][data-hint]');
      await touch('touchStart', from);
      if (await page.$('[data-hint=end]')) await touch('touchMove', await game.centre('[data-hint=end]'));
      // A hold makes its move while the finger is down.
      await page.waitForFunction(() => !document.querySelector('[data-hint][data-gesture=hold]'));
      await touch('touchEnd');
      await page.waitForFunction(() => !document.querySelector('[data-hint]'));
      moves++;
    } while (await page.$(`main[data-level="${level}"][data-phase=playing]`));

    const won = await (await page.waitForFunction(level => window.pictures[`${level} won`], level)).jsonValue();
    assert.equal(won.blue, won.all, `level ${level}: ${JSON.stringify(won)}`);
    const played = await page.evaluate(level => window.pictures[`${level} played`], level);
    assert.ok(played.blends > 100, `level ${level} has smooth edges: ${JSON.stringify(played)}`);
    if (level === CHAPTER) {
      await game.until(`main:not([data-busy]) ${control('next-chapter')}`);
      await game.tap(control('next-chapter'));
    }
  }
  assert.deepEqual(await page.evaluate(() => probe.vibrations), Array(moves).fill(15));
});
