// Fetches the files of the release that this page belongs to.
import { element } from './dom.js';

/** The address of the release's folder. */
export const RELEASE = new URL('./', import.meta.url).href;

/** The game plays on without its music and its longer effects. */
const DISPENSABLE = /\.ogg(\.options)?$/i;

/**
 * @type {{
 *   files: string[],
 *   packed: string[],
 *   archives: Record<string, [path: string, length: number][]>,
 * }} The files that stand alone, the endings of those that are gzip, and the files in each archive.
 *   See xtask/src/web/archives.rs.
 */
const contents = JSON.parse(element('#contents').textContent);

/** @type {Map<string, { address: string, start?: number, end?: number }>} Where each file is. */
const places = new Map(contents.files.map(path => [path, { address: path }]));
for (const [address, files] of Object.entries(contents.archives)) {
  let end = 0;
  for (const [path, length] of files) places.set(path, { address, start: end, end: (end += length) });
}

const { fetch } = window;

/** @type {Map<string, Promise<ArrayBuffer>>} An archive stays, and any other file until it is used. */
const held = new Map();

/** @param {string} address */
async function download(address) {
  const { files, cache } = window.early;
  const asked = files.get(address) ?? fetch(RELEASE + address, { cache });
  files.delete(address);
  const response = await asked;
  if (!response.ok) throw new Error(`${address}: HTTP ${response.status}`);
  // Hosts compress only the kinds of file that they know, if any.
  const isPacked = address in contents.archives || contents.packed.some(ending => address.endsWith(`.${ending}`));
  const whole = isPacked ? new Response(response.body?.pipeThrough(new DecompressionStream('gzip'))) : response;
  // A connection can also fail part of the way through.
  return whole.arrayBuffer();
}

/** @param {string} address */
function hold(address) {
  const bytes = held.get(address) ?? download(address);
  held.set(address, bytes);
  bytes.catch(() => held.delete(address));
  return bytes;
}

/** Takes over the files that early.js has asked for. */
export function unpackFirstFiles() {
  return Promise.allSettled([...window.early.files.keys()].map(hold));
}

/**
 * The engine asks `fetch` for `data/…` beside the page, and takes an error page for the file.
 *
 * @param {(reason: unknown) => void} onFailure Called when a file that the game needs does not
 *   arrive. The engine is left waiting, so that it never plays with a part missing.
 */
export function redirectEngineDownloads(onFailure) {
  window.fetch = async (path, options) => {
    if (typeof path !== 'string' || !path.startsWith('data/')) return fetch(path, options);
    const place = places.get(path);
    // The game looks for files that a designer may leave out.
    if (!place) throw new Error(`The release has no ${path}`);
    const arrival = hold(place.address);
    if (place.address === path) held.delete(path);
    try {
      const bytes = (await arrival).slice(place.start, place.end);
      // This is all that the engine asks of it. A real body would take a few turns of the event loop.
      return Object.assign(new Response(), { arrayBuffer: async () => bytes });
    } catch (error) {
      if (DISPENSABLE.test(path)) throw error;
      onFailure(error);
      return new Promise(() => {});
    }
  };
}
