// Starts the service worker, and tells it what to keep and when.
import { RELEASE } from './downloads.js';
import { hasFailed } from './splash.js';
import { firstTouch, isTouched, nextPause } from './touch.js';

/** Fetching, hashing and storing the whole site would make the first moves stutter, so it waits. */
const PAUSE_MS = 1000;
const LONGEST_WAIT_MS = 10_000;

/** Some browsers and private windows have none, and a sandboxed frame may not even ask. */
const workers = (() => {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
})();

/** A worker names its release once it has taken over. A player at play meets it next time. */
export function followNewReleases() {
  workers?.addEventListener('message', ({ data: newest }) => {
    if (newest !== RELEASE && (!isTouched() || hasFailed())) location.reload();
  });
}

/**
 * Where there is no service worker, or no room, the game goes on using the network.
 *
 * @param {string} name The module's file.
 * @param {() => Response} module Its bytes, which came before there was a worker to store them.
 */
export async function keepOffline(name, module) {
  if (!workers) return;
  try {
    const cache = await caches.open(RELEASE);
    const response = module();
    if (!(await cache.match(RELEASE + name))) await cache.put(RELEASE + name, response);
  } catch (error) {
    warn(error);
    return;
  }

  await ask(performance.getEntriesByType('resource').map(entry => entry.name));
  // A visitor who only looks pays for nothing more.
  await Promise.race([firstTouch, new Promise(resolve => addEventListener('appinstalled', resolve))]);
  await nextPause(PAUSE_MS, LONGEST_WAIT_MS);
  addEventListener('online', () => ask('everything'));
  await ask('everything');
}

/** @param {Wish['keep']} keep */
async function ask(keep) {
  try {
    // Not `ready` or `controller`, which may be the worker of a site in a folder above this one.
    const { installing, waiting, active } = await navigator.serviceWorker.register('service-worker.js');
    (active ?? waiting ?? installing)?.postMessage(/** @satisfies {Wish} */ ({ release: RELEASE, keep }));
  } catch (error) {
    warn(error);
  }
}

/** @param {unknown} error */
function warn(error) {
  console.warn('Quintet cannot be kept for offline play:', error);
}
