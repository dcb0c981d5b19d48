// Fetches the files of the release that this page belongs to.
import { element } from './dom.js';

/** The address of the release's folder. */
export const RELEASE = new URL('./', import.meta.url).href;

/** The game plays on without its music. */
const DISPENSABLE = /\/music[^/]*\.ogg$/;

const { fetch } = window;

// A retry is a reload, and must get past an error or a half-uploaded file in the HTTP cache.
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
const cache = arrival?.type === 'reload' ? 'no-cache' : 'default';

/** @param {string} path */
export async function download(path) {
  const response = await fetch(RELEASE + path, { cache });
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response;
}

/**
 * The engine asks `fetch` for `data/…` beside the page, and takes an error page for the file.
 *
 * @param {(reason: unknown) => void} onFailure Called when a file that the game needs does not
 *   arrive. The engine is left waiting, so that it never plays with a part missing.
 */
export function redirectEngineDownloads(onFailure) {
  const contents = new Set(JSON.parse(element('#contents').textContent));
  window.fetch = async (path, options) => {
    if (typeof path !== 'string' || !path.startsWith('data/')) return fetch(path, options);
    try {
      // A connection can also fail part of the way through.
      return new Response(await (await download(path)).arrayBuffer());
    } catch (error) {
      // No retry would bring a file that the release does not have.
      if (!contents.has(path) || DISPENSABLE.test(path)) throw error;
      onFailure(error);
      return new Promise(() => {});
    }
  };
}
