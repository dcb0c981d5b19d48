// Taps and drags that suit any of the puzzles, or a page that has no mirror.

/** @import { Touch } from '../tests/support/phone.js' */

/**
 * Runs in the page: something to drag or tap, from the accessibility mirror if there is one.
 * `reach` is how far the finger should move.
 *
 * @param {number} turn
 */
export function findTarget(turn) {
  for (const { selector, reach } of [
    { selector: '[data-head], [data-piece], [data-gesture=swipe], [data-gesture=drag]', reach: 60 },
    { selector: '[data-shape], [data-row]', reach: 2 },
  ]) {
    const found = document.querySelectorAll(selector);
    if (found.length === 0) continue;
    const box = found[(7 * turn) % found.length].getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2, reach };
  }
  return { x: innerWidth / 2, y: innerHeight / 2, reach: 2 };
}

/**
 * The events of one gesture. Each turn goes another way.
 *
 * @param {ReturnType<typeof findTarget>} target
 * @param {number} turn
 * @param {number[]} shares How far along its way the finger is in each move.
 * @returns {Parameters<Touch>[]}
 */
export function gestureSteps({ x, y, reach }, turn, shares) {
  const [right, down] = [[0, -1], [1, 0], [0, 1], [-1, 0]][turn % 4];
  /** @type {Parameters<Touch>[]} */
  const moves = shares.map(share => ['touchMove', { x: x + right * reach * share, y: y + down * reach * share }]);
  return [['touchStart', { x, y }], ...moves, ['touchEnd']];
}

/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}
