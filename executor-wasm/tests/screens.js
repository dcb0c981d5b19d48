// Gets from one screen of the game to another, and reads what the page does not show of it.
import { SMALL_SCREEN, control, openGame } from './game.js';

/** For a test that visits many screens and has no use for the way between them. */
export const QUICK_SCREEN = { ...SMALL_SCREEN, reducedMotion: 'reduce' };

export const HUB = 'main[data-screen=hub]:not([data-busy])';

/** Runs in the page, which parses each mirror as the game sends it. */
function keepMirror() {
  const { parse } = JSON;
  JSON.parse = (...args) => {
    const value = parse(...args);
    if (value?.lettering) {
      // An element that has not changed comes as null.
      const elements = value.elements.map((item, index) => item ?? window.latestMirror.elements[index]);
      window.latestMirror = { ...value, elements };
    }
    return value;
  };
}

/** Opens the hub, in a page where `latestMirror` works. */
export async function openHub(t, contextOptions) {
  const game = await openGame(t, contextOptions);
  await game.context.addInitScript(keepMirror);
  await game.visit('');
  return game;
}

export const latestMirror = game => game.page.evaluate(() => window.latestMirror);

/** Waits until the picture has stopped moving. Unlike `game.rest`, it does not mind a clock. */
export function untilStill(game) {
  return game.page.evaluate(async () => {
    for (let idle = 0, drawn; idle < 6; drawn = probe.frames.length) {
      await new Promise(requestAnimationFrame);
      idle = probe.frames.length === drawn ? idle + 1 : 0;
    }
  });
}

export async function closeDialogs(game) {
  for (let open; (open = await game.page.getAttribute('main', 'data-dialog'));) {
    await game.page.keyboard.press('Escape');
    await game.until(`main:not([data-dialog=${open}])`);
  }
}

/** Taps each of `ids`, which opens the dialog of that name. */
export async function openDialog(game, ...ids) {
  await closeDialogs(game);
  for (const id of ids) {
    await game.tap(control(id));
    await game.until(`main[data-dialog=${id}]`);
    await untilStill(game);
  }
}

/** The notice's words, once it has been tapped away. */
export async function takeNotice(game) {
  const words = await (await game.until(control('dismiss'))).getAttribute('aria-label');
  await untilStill(game);
  await game.tap(control('dismiss'));
  await game.page.waitForSelector(control('dismiss'), { state: 'detached' });
  return words;
}

export async function setAddress(game, address) {
  // The page may still be stepping back through its history.
  await game.page.waitForFunction(() => location.hash === window.latestMirror.address);
  await game.caughtUp();
  await game.page.evaluate(hash => { location.hash = hash; }, address);
}

export async function goToHub(game) {
  await closeDialogs(game);
  await setAddress(game, '#/');
  await game.until(HUB);
}

/** Goes by way of the hub, so that one board cannot be taken for the next. */
export async function goToBoard(game, address) {
  await goToHub(game);
  await setAddress(game, address);
  await game.until('main:not([data-screen=hub]):not([data-busy])[data-phase=playing]');
}
