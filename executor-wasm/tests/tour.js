// Visits every screen, dialog and result card.
import { control } from './game.js';
import { closeDialogs, goToBoard, goToHub, openDialog, setAddress, takeNotice, untilStill } from './screens.js';
import { finishFillTheGap, winBlue, winLightsOut, winWordSearch } from './typist.js';

const HUB_DIALOGS = [
  ['today', 'calendar'], ['more', 'backup'], ['more', 'keys'], ['more', 'about'], ['settings', 'languages'],
];

/** Each puzzle's address, its dialogs besides the menu and the help, and the way to its result card. */
const PUZZLES = [
  ['#/lights-out/1', [['menu', 'levels', 'packs'], ['menu', 'boards'], ['menu', 'looks']], winLightsOut],
  ['#/lines-to-fill/1', []],
  ['#/word-search/fruits/en/8x8', [['picker', 'own-words']], winWordSearch],
  ['#/fill-the-gap', [], finishFillTheGap],
  ['#/blue/25', [], async game => {
    // The ending needs the other levels solved too.
    await game.page.evaluate(() => {
      const classic = Object.fromEntries(Array.from({ length: 24 }, (_, index) => [index + 1, { stars: 0 }]));
      localStorage.setItem('quintet/blue', JSON.stringify({ version: 2, records: { classic }, slots: [] }));
    });
    await winBlue(game, 25);
    await game.until(control('levels'));
  }],
];

/** Starts on the hub, and awaits `inspect` with the name of each screen once it is still. */
export async function tour(game, inspect) {
  const seen = new Set();
  async function stopAt(name) {
    if (seen.has(name)) return;
    seen.add(name);
    await untilStill(game);
    await inspect(name);
  }
  async function stopAtDialogs(place, ways) {
    for (const way of ways) {
      await closeDialogs(game);
      for (const id of way) {
        await untilStill(game);
        await game.tap(control(id));
        await game.until(`main[data-dialog=${id}]`);
        await stopAt(`${place} ${id}`);
      }
    }
    await closeDialogs(game);
  }

  await stopAt('hub');
  await stopAtDialogs('hub', HUB_DIALOGS);
  for (const [address, dialogs, finish] of PUZZLES) {
    await goToBoard(game, address);
    await stopAt(address);
    await stopAtDialogs(address, [['menu', 'help'], ...dialogs]);
    if (finish) {
      await finish(game);
      await stopAt(`${address} result`);
    }
  }

  await goToBoard(game, '#/daily/lights-out');
  await winLightsOut(game);
  await stopAt('daily result');

  // Last, so that the lists and charts have games to show.
  await goToBoard(game, '#/lights-out/9');
  await game.tap('[data-row]');
  await game.untilValue('moves', 1);
  await goToHub(game);
  await stopAt('hub after play');
  await stopAtDialogs('hub', [['unfinished']]);
  await openDialog(game, 'statistics');
  for (const page of PUZZLES.keys()) {
    await stopAt(`statistics ${page + 1}`);
    await game.tap(control('later'));
    await game.caughtUp();
  }
  await goToHub(game);
  await setAddress(game, '#/shared/lights-out/1/cut-off');
  await game.until(control('dismiss'));
  await stopAt('notice');
  await takeNotice(game);
}
