// Downloads the game and connects it to the page.
import { Address } from './address.js';
import { takeChargeOfCanvas } from './canvas.js';
import { redirectEngineDownloads, unpackFirstFiles } from './downloads.js';
import { errands } from './errands.js';
import { addCanvas, openContext } from './graphics.js';
import { passOnKeys } from './keys.js';
import { MirrorView } from './mirror.js';
import { narrate } from './narration.js';
import { NewsQueue } from './news.js';
import { followNewReleases, keepOffline } from './offline.js';
import init, { prepare } from './quintet.js';
import { resumeAfterInterruptions } from './resume.js';
import { watchSafeArea } from './safe-area.js';
import { keepSoundRunning, warmUpSound } from './sound.js';
import { hideSplash, showFailure, showProgress, splashRgb } from './splash.js';
import { storage } from './storage.js';
import { watchSystem } from './system.js';
import { TextEntry } from './text-entry.js';

/** @import { Game, MirrorElement, MirrorUpdate } from './quintet.js' */

const MODULE = 'quintet_bg.wasm';

/** Opening WebGL can hold the page up, so it waits until the game has read its files, but no longer than this. */
const WEBGL_WAIT_MS = 400;
/** By then the curtain has opened, so other work cannot make it stutter. */
const OPENING_MS = 600;

/** @typedef {NonNullable<Window['early']['module']>} Module */

/** @param {Module} module */
async function play(module) {
  resumeAfterInterruptions();
  followNewReleases();
  showProgress();

  const canvas = addCanvas();
  // The game reads whatever has arrived before the next turn of the event loop.
  const reading = load(module, canvas).then(game => pause(0).then(() => game));
  await Promise.race([reading, pause(WEBGL_WAIT_MS)]);
  if (!openContext(canvas)) {
    window.early.download.abort();
    return showFailure('no-webgl');
  }
  const game = await reading;
  game.run();
  keepSoundRunning();
  // It then sets up the board without waiting for a frame.
  await pause(0);
  game.wake();
}

/**
 * @param {Module} module
 * @param {HTMLCanvasElement} canvas
 */
async function load(module, canvas) {
  const [{ compiled, copy }] = await Promise.all([module, unpackFirstFiles()]);
  await init({ module_or_path: compiled });
  addEventListener('playable', () => {
    takeChargeOfCanvas(canvas);
    setTimeout(() => {
      warmUpSound();
      keepOffline(MODULE, copy);
    }, OPENING_MS);
  }, { once: true });
  redirectEngineDownloads(fail);

  // Under device emulation Chromium reports this size at the wrong density. Without it, the
  // engine multiplies the CSS size by the pixel ratio, as it does in Safari.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, 'devicePixelContentBoxSize');

  /** @type {Game | null} */
  let game = null;
  const wake = () => game?.wake();
  const insets = watchSafeArea(wake);
  const textEntry = new TextEntry(wake);
  const news = new NewsQueue(wake);
  const address = new Address(news, wake);
  const view = new MirrorView(news, textEntry);
  passOnKeys(news);
  /** @type {MirrorElement[]} */
  let elements = [];
  game = await prepare(canvas, {
    ...watchSystem(wake),
    ...errands(news),
    ...storage(news),
    // Safari has no vibration.
    buzz: milliseconds => navigator.vibrate?.(milliseconds),
    insets: () => insets,
    splashRgb,
    nextAddress: () => address.take(),
    nextText: () => textEntry.take(),
    nextNews: () => news.take(),
    show(json) {
      /** @type {MirrorUpdate} */
      const update = JSON.parse(json);
      elements = update.elements.map((item, index) => item ?? elements[index]);
      const mirror = { ...update, elements };
      view.show(mirror);
      narrate(mirror);
      if (!('busy' in mirror.data)) {
        hideSplash();
        address.follow(mirror);
        dispatchEvent(new Event('playable'));
      } else if (mirror.depth > 0) {
        address.leaveHub();
      }
    },
    fail,
  });
  return game;
}

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise(resolve => setTimeout(resolve, milliseconds));
}

/** @param {unknown} reason */
function fail(reason) {
  console.error(reason);
  showFailure('failed');
}

if (window.early.module) {
  play(window.early.module).catch(fail);
} else {
  showFailure('no-webgl');
}
