// Plays with the keyboard alone.
import assert from 'node:assert/strict';
import { cell, control } from './game.js';

const HOLDING = 'main[data-holding]';
const DIRECTIONS = [-1, 0, 1].flatMap(down => [-1, 0, 1].map(right => [down, right]));

/** Runs in the page: the arrow that leads towards `selector`, or nothing once it has the focus. */
function arrowTowards(selector) {
  const focused = document.activeElement;
  if (focused.matches(selector)) return undefined;
  if (focused === document.body) return 'ArrowDown';
  const [from, to] = [focused, document.querySelector(selector)].map(node => node.getBoundingClientRect());
  const down = to.y + to.height / 2 - (from.y + from.height / 2);
  if (Math.abs(down) > Math.max(from.height, to.height) / 2) return down > 0 ? 'ArrowDown' : 'ArrowUp';
  return to.x + to.width / 2 > from.x + from.width / 2 ? 'ArrowRight' : 'ArrowLeft';
}

export async function arrowTo(game, selector) {
  const { page } = game;
  await game.until(selector);
  for (let presses = 0, arrow; (arrow = await page.evaluate(arrowTowards, selector)); presses++) {
    assert.ok(presses < 40, `the arrows do not lead to ${selector}`);
    const before = await page.evaluateHandle(() => document.activeElement);
    await page.keyboard.press(arrow);
    await page.waitForFunction(node => document.activeElement !== node, before);
  }
}

export async function pressOn(game, selector) {
  await arrowTo(game, selector);
  await game.page.keyboard.press('Enter');
}

/** Picks up what has the focus, and puts it down where the game suggests. */
async function pickUpAndPutDown(game) {
  await game.page.keyboard.press('Enter');
  await game.until(HOLDING);
  await game.page.keyboard.press('Enter');
  await game.page.waitForSelector(HOLDING, { state: 'detached' });
}

/** The element that the hint points at, once it has the focus. */
export async function askForHint(game) {
  await game.page.keyboard.press('h');
  return game.until('[data-hint]:focus');
}

export async function winLightsOut(game) {
  for (let moves = await game.value('moves'); (await game.cells('[data-state=on]')).length > 0;) {
    await askForHint(game);
    await game.page.keyboard.press('Enter');
    await game.untilValue('moves', ++moves);
  }
  await game.until(`main[data-phase=won] ${control('share-result')}`);
}

/** Returns the gestures that the level took. */
export async function winBlue(game, level) {
  const { page } = game;
  const playing = `main[data-level="${level}"][data-phase=playing]:not([data-busy])`;
  await game.until(playing);
  // The first gives only the nudge.
  await page.keyboard.press('h');
  const gestures = new Set();
  do {
    const gesture = await (await askForHint(game)).getAttribute('data-gesture');
    gestures.add(gesture);
    await (gesture === 'tap' ? page.keyboard.press('Enter') : pickUpAndPutDown(game));
    await page.waitForFunction(() => !document.querySelector('[data-hint]'));
  } while (await page.$(playing));
  return gestures;
}

/** The first and last cells of `word`, by a scan of the letters on screen. */
export function locate(cells, word) {
  const letters = new Map(cells.map(({ row, col, state }) => [`${row},${col}`, state]));
  for (const { row, col } of cells) {
    for (const [down, right] of DIRECTIONS) {
      const path = [...word].map((_, step) => ({ row: row + down * step, col: col + right * step }));
      if (path.map(at => letters.get(`${at.row},${at.col}`)).join('') === word) return [path[0], path.at(-1)];
    }
  }
  assert.fail(`${word} is not in the grid`);
}

export async function winWordSearch(game) {
  const cells = await game.cells();
  for (const word of await game.page.$$eval('[data-word]', all => all.map(({ dataset }) => dataset.word))) {
    const [first, last] = locate(cells, word).map(cell);
    await pressOn(game, first);
    await game.until(`${first}[data-anchor]`);
    await pressOn(game, last);
    await game.until(`[data-word="${word}"][data-state=found]`);
  }
  await game.until(`main[data-phase=won] ${control('share-result')}`);
}

/** Places the Fill the Gap piece that has the focus. */
export async function placePiece(game) {
  const score = await game.value('score');
  await pickUpAndPutDown(game);
  await game.until(`${control('score')}:not([data-value="${score}"])`);
}

export async function finishFillTheGap(game) {
  const [fitting, over] = ['[data-piece]:not([data-dimmed])', 'main[data-phase=lost]'];
  while (await game.until(`${fitting}, ${over}`) && !(await game.page.$(over))) {
    await arrowTo(game, fitting);
    await placePiece(game);
  }
  await game.until(control('share-result'));
}
