// What the page shows until the game can draw.
import { element } from './dom.js';

const bar = /** @type {HTMLProgressElement} */ (element('progress'));

/**
 * Fetches the module and moves the bar. The bar's end is written into the page, because a host
 * that compresses the module reports a smaller length.
 *
 * @param {string} url
 */
export async function fetchWithProgress(url) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url}: HTTP ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      bar.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  // With this type the browser compiles while it downloads, whatever the host calls the file.
  const headers = { 'content-type': 'application/wasm' };
  return new Response(response.body.pipeThrough(counter), { headers });
}

export function hideSplash() {
  element('#splash').hidden = true;
}

/** @param {'no-webgl' | 'failed'} message The id of a paragraph in index.html. */
export function showFailure(message) {
  element('#splash').hidden = false;
  element(`#${message}`).hidden = false;
  bar.hidden = true;
}
