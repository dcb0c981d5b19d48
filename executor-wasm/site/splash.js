// What the page shows until the game can draw, and when it cannot go on.
import { element } from './dom.js';
import { translate } from './splash-text.js';

const bar = /** @type {HTMLProgressElement} */ (element('progress'));
translate(bar, 'loading', 'ariaLabel');

/** The share of the wait that is the module's download. The rest is the game starting. */
const DOWNLOAD_SHARE = 0.85;

/** Moves the bar as the module arrives. */
export function showProgress() {
  window.early.onProgress = () => { bar.value = DOWNLOAD_SHARE * window.early.arrived; };
  window.early.onProgress();
}

/** The background that a puzzle's picture has given the page, which a browser reads back as `rgb(…)`. */
export function splashRgb() {
  const channels = element('#splash').style.backgroundColor.match(/\d+/g)?.slice(0, 3);
  return channels?.map(Number).reduce((high, low) => high << 8 | low);
}

export function hasFailed() {
  return !element('#retry').hidden;
}

export function hideSplash() {
  if (element('#splash').hidden) return;
  bar.value = 1;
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
