// What the page shows until the game can draw, and when it cannot go on.
import { element } from './dom.js';
import { translate } from './splash-text.js';

const bar = /** @type {HTMLProgressElement} */ (element('progress'));
translate(bar, 'loading', 'ariaLabel');

/**
 * Passes on the module's download and moves the bar. The bar's end is written into the page,
 * because a host that compresses the module reports a smaller length.
 *
 * @param {Response} response
 */
export function withProgress(response) {
  const counter = new TransformStream({
    transform(chunk, stream) {
      bar.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  // With this type the browser compiles while it downloads, whatever the host calls the file.
  const headers = { 'content-type': 'application/wasm' };
  return new Response(response.body?.pipeThrough(counter), { headers });
}

export function hasFailed() {
  return !element('#retry').hidden;
}

export function hideSplash() {
  element('#splash').hidden = !hasFailed();
}

/**
 * Covers the game with the first thing that went wrong, and a button that reloads the page.
 *
 * @param {'no-webgl' | 'failed' | 'lost-graphics'} message The id of a paragraph in index.html.
 */
export function showFailure(message) {
  if (hasFailed()) return;
  translate(element(`#${message}`), message);
  translate(element('#retry'), 'retry');
  for (const id of ['splash', message, 'retry']) element(`#${id}`).hidden = false;
  bar.hidden = true;
  element('#mirror').inert = true;
  element('#retry').focus();
}
