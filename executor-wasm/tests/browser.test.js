// What the game asks of the browser itself: its history, its storage, its clock and its sound.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { control, openGame } from './game.js';
import { HUB, QUICK_SCREEN, goToBoard, goToHub, openDialog, openHub, takeNotice } from './screens.js';
import { winLightsOut } from './typist.js';

const SAFARI = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Safari/604.1';

test('Back closes each dialog, then the puzzle, and only then leaves the site', async t => {
  const game = await openHub(t, QUICK_SCREEN);
  const { page } = game;
  const untilDepth = depth => page.waitForFunction(wanted => history.state?.depth === wanted, depth);
  const back = async expected => {
    await page.evaluate(() => history.back());
    await game.until(expected);
  };

  await openDialog(game, 'settings');
  await back(`${HUB}:not([data-dialog])`);

  await game.tap(control('lights-out'));
  await game.until('main[data-screen=lights-out]:not([data-busy])');
  await openDialog(game, 'menu', 'settings', 'languages');
  await back('main[data-dialog=settings]');
  await game.tap(control('close'));
  await untilDepth(2);
  await back('main[data-screen=lights-out]:not([data-dialog])');

  await page.evaluate(() => new Promise(resolve => {
    addEventListener('popstate', resolve, { once: true });
    history.forward();
  }));
  await untilDepth(1);

  await openDialog(game, 'menu');
  await game.reload();
  await untilDepth(1);
  await back(HUB);
  await page.evaluate(() => history.forward());
  await game.until('main[data-screen=lights-out]:not([data-busy])');
  await back(HUB);

  await page.route('**/blue/levels.txt', () => {});
  await game.tap(control('blue'));
  await untilDepth(1);
  await back(HUB);
  await page.goBack();
  assert.equal(page.url(), 'about:blank');
});

test('progress is kept, shown in other tabs, and follows midnight', async t => {
  const game = await openGame(t, { ...QUICK_SCREEN, userAgent: SAFARI, timezoneId: 'UTC' });
  const { page, context } = game;
  await context.addInitScript(() => {
    navigator.storage.persist = async () => (window.persisted = true);
    window.pretendTime = '2027-03-01T12:00Z';
    window.Date = class extends Date {
      constructor(...args) {
        super(...(args.length ? args : [window.pretendTime]));
      }
    };
  });
  const other = await context.newPage();
  await other.goto(game.site.url);
  const untilOtherSays = words => other.waitForSelector(`${control('today')}[aria-label*="${words}"]`, { state: 'attached' });
  await untilOtherSays('0 of 5');

  await game.visit('#/daily/lights-out');
  assert.equal(await page.evaluate(() => window.persisted), undefined);
  await winLightsOut(game);
  assert.equal(await page.evaluate(() => window.persisted), true);
  await game.until(control('dailies'));
  await game.tap(control('back'));
  assert.match(await takeNotice(game), /Safari deletes/);

  await untilOtherSays('1 of 5 done. 1-day streak');
  await other.evaluate(() => { window.pretendTime = '2027-03-02T00:01Z'; });
  await untilOtherSays('0 of 5 done. 1-day streak');
});

test('sound that has been stopped is resumed by the next gesture', async t => {
  const game = await openHub(t, QUICK_SCREEN);
  const { page } = game;
  await page.evaluate(() => {
    const { createBufferSource } = BaseAudioContext.prototype;
    BaseAudioContext.prototype.createBufferSource = function () {
      if (this.sampleRate === 44_100) (window.contexts ??= new Set()).add(this);
      return createBufferSource.call(this);
    };
  });
  await goToBoard(game, '#/lights-out/9');
  await game.tap('[data-row]');
  await game.untilValue('moves', 1);
  for (const gesture of [() => game.tap('[data-row]'), () => page.keyboard.press('h')]) {
    await page.evaluate(() => Promise.all([...window.contexts].map(context => context.suspend())));
    await gesture();
    await page.waitForFunction(() => [...window.contexts].some(context => context.state === 'running'));
  }
  await goToHub(game);
});
