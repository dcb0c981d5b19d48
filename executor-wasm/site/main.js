// Downloads the game and connects it to the page.
import { Address } from './address.js';
import { takeChargeOfCanvas } from './canvas.js';
import { redirectEngineDownloads, unpackFirstFiles } from './downloads.js';
import { errands } from './errands.js';
import { openCanvas } from './graphics.js';
import { passOnKeys } from './keys.js';
import { MirrorView } from './mirror.js';
import { narrate } from './narration.js';
import { NewsQueue } from './news.js';
import { followNewReleases, keepOffline } from './offline.js';
import init, { start } from './quintet.js';
import { resumeAfterInterruptions } from './resume.js';
import { watchSafeArea } from './safe-area.js';
import { keepSoundRunning, warmUpSound } from './sound.js';
import { hideSplash, showFailure, showProgress } from './splash.js';
import { storage } from './storage.js';
import { watchSystem } from './system.js';
import { TextEntry } from './text-entry.js';

/** @import { MirrorElement, MirrorUpdate } from './quintet.js' */

const MODULE = 'quintet_bg.wasm';

/** Opening WebGL can hold the page up, so it waits for the downloads, but no longer than this. */
const WEBGL_WAIT_MS = 400;
/** By then the curtain has opened, so other work cannot make it stutter. */
const OPENING_MS = 600;

/** @param {NonNullable<Window['early']['module']>} module */
async function play(module) {
  resumeAfterInterruptions();
  followNewReleases();

  showProgress();
  const downloads = Promise.all([module, unpackFirstFiles()]);
  await Promise.race([downloads, new Promise(resolve => setTimeout(resolve, WEBGL_WAIT_MS))]);
  const canvas = openCanvas();
  if (!canvas) {
    window.early.download.abort();
    return showFailure('no-webgl');
  }
  const { compiled, copy } = await module;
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

  const wake = () => game.wake();
  const insets = watchSafeArea(wake);
  const textEntry = new TextEntry(wake);
  const news = new NewsQueue(wake);
  const address = new Address(news, wake);
  const view = new MirrorView(news, textEntry);
  passOnKeys(news);
  /** @type {MirrorElement[]} */
  let elements = [];
  const game = start(canvas, {
    ...watchSystem(wake),
    ...errands(news),
    ...storage(news),
    // Safari has no vibration.
    buzz: milliseconds => navigator.vibrate?.(milliseconds),
    insets: () => insets,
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
  keepSoundRunning();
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
