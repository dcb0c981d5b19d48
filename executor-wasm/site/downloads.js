// Fetches the files of the release that this page belongs to.
import { element } from './dom.js';

/** The address of the release's folder. */
export const RELEASE = new URL('./', import.meta.url).href;

/** The game plays on without its music and its longer effects. */
const DISPENSABLE = /\.ogg(\.options)?$/i;

/**
 * Every file of the release, the endings of those that are stored as gzip, and by each puzzle's
 * name, or the hub's, the places in that list of the files that it opens with.
 *
 * @type {{ files: string[], packed: string[], first: Record<string, number[]> }}
 */
const contents = JSON.parse(element('#contents').textContent);

const { fetch } = window;

/** @type {Map<string, Promise<ArrayBuffer>>} */
const foreseen = new Map();

/** @param {string} path */
async function download(path) {
  const response = await fetch(RELEASE + path, { cache: window.early.cache });
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  // Hosts compress only the kinds of file that they know, if any.
  const isPacked = contents.packed.some(ending => path.endsWith(`.${ending}`));
  const whole = isPacked ? new Response(response.body?.pipeThrough(new DecompressionStream('gzip'))) : response;
  // A connection can also fail part of the way through.
  return whole.arrayBuffer();
}

/**
 * The engine learns of each file from the one before, which would cost a round trip apiece.
 *
 * @param {string} screen A puzzle's name, or `hub`.
 */
export function downloadAhead(screen) {
  for (const path of contents.first[screen].map(index => contents.files[index])) {
    const file = download(path);
    file.catch(() => foreseen.delete(path));
    foreseen.set(path, file);
  }
}

/**
 * The engine asks `fetch` for `data/…` beside the page, and takes an error page for the file.
 *
 * @param {(reason: unknown) => void} onFailure Called when a file that the game needs does not
 *   arrive. The engine is left waiting, so that it never plays with a part missing.
 */
export function redirectEngineDownloads(onFailure) {
  const files = new Set(contents.files);
  window.fetch = async (path, options) => {
    if (typeof path !== 'string' || !path.startsWith('data/')) return fetch(path, options);
    // The game looks for files that a designer may leave out.
    if (!files.has(path)) throw new Error(`The release has no ${path}`);
    const file = foreseen.get(path) ?? download(path);
    foreseen.delete(path);
    try {
      return new Response(await file);
    } catch (error) {
      if (DISPENSABLE.test(path)) throw error;
      onFailure(error);
      return new Promise(() => {});
    }
  };
}
