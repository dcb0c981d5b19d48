import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gunzipSync, gzipSync } from 'node:zlib';
import { cell, control, openGame } from './game.js';
import { QUICK_SCREEN, openDialog, openHub, setAddress, takeNotice } from './screens.js';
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
  await game.page.getByText('“x” has fewer than 2 letters').first().waitFor({ state: 'attached' });
  await game.page.getByText('“<b>{ $x }').first().waitFor({ state: 'attached' });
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

test('a file fills the text field, which stays clear of its preview, and prints as two pages', async t => {
  const game = await openGame(t, { deviceScaleFactor: 1 });
  const { page } = game;
  const fetched = [];
  page.on('request', request => fetched.push(request.url()));
  await game.visit('#/word-search');
  await game.tap(control('picker'));
  await game.tap(control('own-words'));
  assert.ok(!fetched.some(url => url.endsWith('text-more.ttf')));

  const list = `Từ mới:\n${'con mèo\tcat <i>\ntrường học\tschool\n'.repeat(20)}`;
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), game.tap(control('open-file'))]);
  await chooser.setFiles({ name: 'list.tsv', mimeType: 'text/plain', buffer: Buffer.from(list) });
  const count = page.getByText('2 words · 10×10', { exact: true });
  await count.waitFor({ state: 'attached' });
  await page.waitForFunction(text => document.querySelector('textarea').value === text, list);
  const [field, below] = [await page.locator('textarea').boundingBox(), await count.boundingBox()];
  assert.ok(field.y + field.height <= below.y, JSON.stringify([field, below]));

  await game.tap(control('start-own'));
  await page.waitForURL('**/word-search/own/en');
  await page.evaluate(() => { window.print = () => { window.printed = true; }; });
  await game.tap(control('menu'));
  await game.tap(control('worksheet'));
  await page.waitForFunction(() => window.printed);
  const sheet = page.locator('#printout');
  assert.equal(await sheet.locator('h1').first().textContent(), 'Từ mới');
  assert.match(await sheet.locator('section.puzzle').textContent(), /cat <i>/);
  for (const format of ['A4', 'Letter']) {
    assert.match((await page.pdf({ format })).toString('latin1'), /\/Count 2\b/, format);
  }
});

test('an unusable word in a published theme is named when its list is played or copied', async t => {
  const game = await openHub(t, QUICK_SCREEN);
  await game.page.route('**/word-search.pack', async route => {
    const files = gunzipSync(await (await route.fetch()).body());
    // Of the same length, so that the other files keep their places.
    files.write('R2D2', files.indexOf('\n', files.indexOf('[en] Fruits')) + 1);
    await route.fulfill({ body: gzipSync(files) });
  });
  const named = /fruits\.txt.*line \d+.*R2D2/;
  await setAddress(game, '#/word-search/fruits/en');
  assert.match(await takeNotice(game), named);

  await setAddress(game, '#/word-search/fruits/de');
  await game.until('[data-word]');
  await game.ready();
  await openDialog(game, 'picker');
  await game.tap(`${control('language')}[data-value="0"]`);
  await game.tap(control('copy-theme'));
  assert.match(await takeNotice(game), named);
});
