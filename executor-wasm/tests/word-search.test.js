import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cell, control, openGame } from './game.js';
import { locate } from './typist.js';

const words = game => game.page.$$eval('[data-word]', all => all.map(word => (
  { ...word.dataset, spelling: word.textContent }
)));

/** Finds every word, in turn by a drag, by a drag from its end, and by two taps. */
async function findAll(game) {
  const cells = await game.cells();
  for (const [index, { word }] of (await words(game)).entries()) {
    const ends = locate(cells, word).map(cell);
    if (index % 3 === 2) {
      for (const end of ends) await game.tap(end);
    } else {
      if (index % 3 === 1) ends.reverse();
      await game.touch('touchStart', await game.centre(ends[0]));
      await game.touch('touchMove', await game.centre(ends[1]));
      await game.touch('touchEnd');
    }
    await game.until(`[data-word="${word}"][data-state=found]`);
  }
  await game.until(`main[data-phase=won] ${control('stars')}`);
}

for (const [route, alphabet] of [['fruits/en', /^[A-Z]$/], ['animals/ru', /^[А-Я]$/]]) {
  test(`every word of ${route} is found by touch, and the record is kept`, async t => {
    const game = await openGame(t, { deviceScaleFactor: 1 });
    await game.visit(`#/word-search/${route}`);
    const cells = await game.cells();
    assert.ok(cells.every(({ state }) => alphabet.test(state)));
    await game.reload();
    assert.deepEqual(await game.cells(), cells);

    await findAll(game);
    await game.reload();
    await game.until(`main[data-phase=won] ${control('stars')}`);
    await game.rest();
    await game.tap(control('again'));
    await game.until('main[data-phase=playing]');
    assert.ok((await words(game)).every(({ state }) => state === 'open'));
    await game.tap(control('picker'));
    await game.until(`${control('theme')}[aria-current][aria-label*=record]`);
  });
}

test('the clock runs while the game rests, with one frame for each second', async t => {
  const game = await openGame(t, { deviceScaleFactor: 1 });
  await game.visit('#/word-search');
  await game.page.waitForFunction(() => Date.now() - probe.frames.at(-1).at > 500, null, { polling: 50 });
  const sample = () => game.page.evaluate(() => (
    [probe.frames.length, Number(document.querySelector('[data-id=timer]').dataset.value)]
  ));
  const [frames, seconds] = await sample();
  await game.page.waitForFunction(
    until => document.querySelector('[data-id=timer]').dataset.value >= until, seconds + 4, { polling: 50 },
  );
  const [laterFrames, laterSeconds] = await sample();
  assert.ok(laterFrames - frames <= laterSeconds - seconds, `${laterFrames - frames} frames`);
});

test('a pasted list is played, and its words stay text', async t => {
  const game = await openGame(t, { deviceScaleFactor: 1 });
  await game.visit('#/word-search/fruits/de');
  await game.tap(control('picker'));
  await game.tap(control('own-words'));
  const list = '\ufeff straße ; KA\u0308SE,\r\n\r\nStraße\nx\n<b>{ $x }</b>\n';
  await game.page.fill('textarea', list);
  await game.page.getByText('“x” has fewer than 2 letters').waitFor({ state: 'attached' });
  await game.page.getByText('“<b>{ $x }</b>”').waitFor({ state: 'attached' });
  assert.equal(await game.page.$('main b'), null);

  await game.tap(control('start-own'));
  await game.page.waitForURL('**/word-search/own/de');
  assert.deepEqual((await words(game)).map(({ spelling }) => spelling), ['KÄSE', 'straße']);
  await findAll(game);

  await game.reload();
  await game.tap(control('picker'));
  await game.tap(control('own-words'));
  await game.page.waitForSelector('textarea');
  assert.equal(await game.page.inputValue('textarea'), list.replaceAll('\r', ''));
});
