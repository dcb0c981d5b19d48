// Boards, links and progress, as they move between devices, languages and dates.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { control } from './game.js';
import {
  QUICK_SCREEN, closeDialogs, goToBoard, goToHub, latestMirror, openDialog, openHub, setAddress, takeNotice,
  untilStill,
} from './screens.js';
import { openDesktop } from './support/desktop.js';
import { winLightsOut } from './typist.js';

const DAILIES = [
  '#/daily/lights-out/2026-12-25',
  '#/daily/lines-to-fill/2026-12-25',
  '#/daily/fill-the-gap/2026-12-25',
  '#/daily/word-search/2026-12-25/de',
];
const LINKS = readFileSync('game/rules/tests/fixtures/links-v1.txt', 'utf8').match(/#\/shared\/[\w/-]+/g);

const NEEDS_DESKTOP = { skip: process.platform !== 'linux' && 'it needs Xvfb' };
const WITH_CLIPBOARD = { ...QUICK_SCREEN, permissions: ['clipboard-read', 'clipboard-write'] };
const RESTORED = /added to your progress/;

/** The cells, words, dock and shapes of a mirror. */
const board = ({ elements }) => elements
  .map(({ data }) => data)
  .filter(data => ['row', 'word', 'piece', 'shape'].some(name => name in data));

const saves = game => game.page.evaluate(() => ({ ...localStorage }));

/** Restores `file` from the open Backup dialog, and returns what the game says. */
async function restore(game, file) {
  const [chooser] = await Promise.all([game.page.waitForEvent('filechooser'), game.tap(control('backup-open'))]);
  await chooser.setFiles(file);
  return takeNotice(game);
}

test('dates and links give the same boards on the desktop and in the browser', NEEDS_DESKTOP, async t => {
  const game = await openHub(t, QUICK_SCREEN);
  for (const address of [...DAILIES, ...LINKS]) {
    await t.test(address.slice(0, 40), async t => {
      const desktop = await openDesktop(address);
      t.after(desktop.close);
      const native = await desktop.until(() => true);
      assert.notDeepEqual(board(native), []);

      await goToBoard(game, address);
      const web = await latestMirror(game);
      assert.deepEqual([web.address, board(web)], [native.address, board(native)]);
    });
  }
});

test('a backup from the desktop is restored in the browser, and a bad one changes nothing', NEEDS_DESKTOP, async t => {
  const desktop = await openDesktop('lights-out/1');
  t.after(desktop.close);
  const find = (screen, id) => screen.elements.find(({ data }) => data.id === id);
  const click = id => desktop.click(data => data.id === id);
  const par = Number(find(await desktop.until(() => true), 'par').data.value);
  for (let moves = 1; moves <= par; moves++) {
    await click('hint');
    await desktop.click(data => 'hint' in data);
    await desktop.until(screen => find(screen, 'moves').data.value === String(moves));
  }
  for (const id of ['next', 'back', 'more', 'backup', 'backup-save']) await click(id);
  const notice = find(await desktop.until(screen => find(screen, 'dismiss')), 'dismiss');
  assert.match(notice.label, /has been saved/);
  const backup = readFileSync(desktop.chosenFile);

  const game = await openHub(t, QUICK_SCREEN);
  await goToBoard(game, '#/lights-out/9');
  await game.tap('[data-row]');
  await game.untilValue('moves', 1);
  await goToHub(game);
  await openDialog(game, 'more', 'backup');
  const before = await saves(game);
  for (const buffer of [backup.subarray(0, backup.length >> 1), Buffer.from('Milk, eggs'), Buffer.from([0xff, 0xfe, 0])]) {
    assert.match(await restore(game, { name: 'backup', mimeType: 'text/plain', buffer }), /Nothing was changed/);
    assert.deepEqual(await saves(game), before);
  }

  assert.match(await restore(game, desktop.chosenFile), RESTORED);
  assert.equal(JSON.parse((await saves(game))['quintet/lights-out']).records.classic[1].stars, 2);
  await goToBoard(game, '#/lights-out/9');
  assert.equal(await game.value('moves'), 1, 'the game in progress is kept');
});

test('text leaves the page and comes back', async t => {
  const game = await openHub(t, WITH_CLIPBOARD);
  const { page } = game;

  await t.test('as a link, by its address, the button and Ctrl+V', async () => {
    await goToBoard(game, '#/lights-out/7');
    const cells = await game.cells();
    await openDialog(game, 'menu');
    await game.tap(control('share'));
    assert.match(await takeNotice(game), /on the clipboard/);
    const link = await page.evaluate(() => navigator.clipboard.readText());
    assert.ok(link.startsWith(`${game.site.url}#/shared/lights-out/1/`), link);

    for (const open of [
      () => page.goto(link),
      () => openDialog(game, 'more').then(() => game.tap(control('open-link'))),
      () => page.keyboard.press('Control+v'),
    ]) {
      await goToHub(game);
      await open();
      await game.until('main[data-screen=lights-out][data-shared]:not([data-busy])');
      assert.deepEqual(await game.cells(), cells);
    }

    await setAddress(game, new URL(link).hash.slice(0, -5));
    assert.match(await takeNotice(game), /link is damaged/);
    assert.deepEqual(await game.cells(), cells);
    await page.waitForURL(link);
    await goToHub(game);
  });

  await t.test('as a backup, by a download and by the clipboard', async () => {
    await openDialog(game, 'more', 'backup');
    const [download] = await Promise.all([page.waitForEvent('download'), game.tap(control('backup-save'))]);
    assert.match(await takeNotice(game), /has been saved/);
    assert.match(await restore(game, await download.path()), RESTORED);

    await game.tap(control('backup-copy'));
    assert.match(await takeNotice(game), /on the clipboard/);
    await game.tap(control('backup-paste'));
    assert.match(await takeNotice(game), RESTORED);
  });

  await t.test('by hand, where there is no clipboard', async () => {
    await page.evaluate(() => { delete Navigator.prototype.clipboard; });
    await game.tap(control('backup-copy'));
    await game.until('main[data-dialog=copy-text]');
    await page.click('textarea');
    const backup = await page.$eval('textarea', area => area.value.slice(area.selectionStart, area.selectionEnd));
    assert.equal(JSON.parse(backup).format, 'quintet-backup');

    await openDialog(game, 'more', 'backup');
    await game.tap(control('backup-paste'));
    await game.until('main[data-dialog=paste-text]');
    await page.fill('textarea', backup);
    await untilStill(game);
    await game.tap(control('use-text'));
    assert.match(await takeNotice(game), RESTORED);
  });

  await t.test('by the share sheet, where there is one', async () => {
    await page.evaluate(() => { navigator.share = async ({ text }) => { window.shared = text; }; });
    await goToBoard(game, '#/lights-out/7');
    await openDialog(game, 'menu');
    await game.tap(control('share'));
    const shared = await (await page.waitForFunction(() => window.shared)).jsonValue();
    assert.ok(shared.startsWith(`${game.site.url}#/shared/lights-out/1/`), shared);
  });
});

test("the browser's language holds until the player picks another", async t => {
  const game = await openHub(t, { ...QUICK_SCREEN, locale: 'de-AT' });
  const { page } = game;
  assert.equal(await page.getAttribute('html', 'lang'), 'de');
  assert.equal(await page.getAttribute(control('settings'), 'aria-label'), 'Einstellungen');
  assert.equal(await page.getAttribute('progress', 'aria-label'), 'Wird geladen');

  await openDialog(game, 'settings', 'languages');
  await game.tap(`${control('pick-language')}[data-value="8"]`);
  await game.until('html[lang=ru]');
  await closeDialogs(game);
  await game.reload();
  assert.equal(await page.getAttribute(control('settings'), 'aria-label'), 'Настройки');

  await game.context.addInitScript(() => { HTMLCanvasElement.prototype.getContext = () => null; });
  await page.reload();
  await page.getByText('нужен WebGL 2').waitFor();
  assert.equal(await page.textContent(control('retry')), 'Повторить');
});

test('a date that changes destroys no streak', async t => {
  // Its dates are a day ahead of UTC's until the afternoon.
  const game = await openHub(t, { ...QUICK_SCREEN, timezoneId: 'Pacific/Kiritimati' });
  // Only the date is faked: Playwright's own clock would take over the animation frames too.
  const returnOn = date => game.page.evaluate(morning => {
    window.RealDate ??= Date;
    window.Date = class extends window.RealDate {
      constructor(...args) {
        super(...(args.length ? args : [morning]));
      }
    };
    document.dispatchEvent(new Event('visibilitychange'));
  }, `${date}T09:00`);
  const untilHubSays = words => game.until(`${control('today')}[aria-label*="${words}"]`);
  async function playOn(date) {
    await returnOn(date);
    await goToBoard(game, '#/daily/lights-out');
    assert.equal(await game.page.getAttribute('main', 'data-daily'), date);
    await winLightsOut(game);
    await goToHub(game);
  }

  await playOn('2027-02-28');
  await playOn('2027-03-01');
  await untilHubSays('2-day streak');

  await game.rest();
  await returnOn('2028-03-01');
  await untilHubSays('New puzzles every day');
  await playOn('2027-02-20');

  await returnOn('2027-03-01');
  await untilHubSays('2-day streak');
});
