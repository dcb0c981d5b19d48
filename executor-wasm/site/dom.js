/**
 * An element that index.html is known to have.
 *
 * @param {string} selector
 */
export function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}
