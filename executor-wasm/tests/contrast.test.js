import assert from 'node:assert/strict';
import { test } from 'node:test';
import { control } from './game.js';
import { QUICK_SCREEN, goToBoard, latestMirror, openDialog, openHub, untilStill } from './screens.js';
import { tour } from './tour.js';

/** WCAG 2's least ratio for ordinary text. */
const LEAST_CONTRAST = 4.5;

/** Runs in the page: for each run of text, the commonest colour in its area that is not its own. */
async function backgrounds([png, runs]) {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), byte => byte.charCodeAt(0))]));
  const canvas = new OffscreenCanvas(picture.width, picture.height).getContext('2d', { willReadFrequently: true });
  canvas.drawImage(picture, 0, 0);
  return runs.map(({ area, color }) => {
    const { data } = canvas.getImageData(...area.map(Math.round));
    const counts = new Map();
    for (let at = 0; at < data.length; at += 4) {
      const [red, green, blue, onScreen] = data.subarray(at, at + 4);
      const pixel = [red, green, blue];
      // Blending may round the text's own colour.
      const isOther = pixel.some((level, channel) => Math.abs(level - color[channel]) > 2);
      if (onScreen && isOther) counts.set(pixel.join(), (counts.get(pixel.join()) ?? 0) + 1);
    }
    const [commonest] = [...counts].sort(([, one], [, other]) => other - one);
    // With no other colour, the text is lost in its own.
    return commonest?.[0].split(',').map(Number) ?? color;
  });
}

function luminance(color) {
  const [red, green, blue] = color
    .map(level => level / 255)
    .map(level => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...colors) {
  const levels = colors.map(color => luminance(color) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

/** Adds each run of text on screen to `runs`, and a description of each that is too faint to `faint`. */
async function judge(game, screen, { runs: judged, faint }) {
  const runs = (await latestMirror(game)).lettering.filter(({ text, disabled, area: [, , width, height] }) => (
    text.trim() && !disabled && width >= 1 && height >= 1
  ));
  const png = (await game.page.screenshot()).toString('base64');
  for (const [index, behind] of (await game.page.evaluate(backgrounds, [png, runs])).entries()) {
    const { text, color } = runs[index];
    const ratio = contrast(color, behind);
    if (ratio < LEAST_CONTRAST) faint.push(`${screen}: "${text}" is ${color} on ${behind}, ${ratio.toFixed(2)}:1`);
  }
  judged.push(...runs);
}

test('all text stands out from what is drawn behind it', async t => {
  assert.equal(contrast([0x76, 0x76, 0x76], [0xff, 0xff, 0xff]).toFixed(2), '4.54');

  const game = await openHub(t, QUICK_SCREEN);
  const found = { runs: [], faint: [] };
  await tour(game, screen => judge(game, screen, found));
  assert.deepEqual(found.faint, []);
  assert.ok(found.runs.length > 200, `only ${found.runs.length} runs of text`);
});

test('and so it does in every look', async t => {
  const game = await openHub(t, QUICK_SCREEN);
  const found = { runs: [], faint: [] };
  const puzzles = ['lights-out', 'blue', 'lines-to-fill', 'word-search', 'fill-the-gap'];
  await game.page.evaluate(names => {
    const earned = Object.fromEntries(Array.from({ length: 30 }, (_, index) => [index + 1, { stars: 3 }]));
    const save = JSON.stringify({ version: 2, records: { earned }, slots: [] });
    for (const name of names) localStorage.setItem(`quintet/${name}`, save);
  }, puzzles);
  await game.reload();
  for (const puzzle of puzzles) {
    await goToBoard(game, `#/${puzzle}`);
    await untilStill(game);
    await openDialog(game, 'menu', 'looks');
    for (const look of [1, 2, 3]) {
      await game.tap(`${control('pick-look')}[data-value="${look}"]`);
      await game.until('main:not([data-dialog]):not([data-busy])');
      await untilStill(game);
      await judge(game, `${puzzle} in look ${look}`, found);
      await openDialog(game, 'menu', 'looks');
      await game.until(`${control('pick-look')}[data-value="${look}"][aria-current]`);
      await judge(game, `${puzzle}'s looks in look ${look}`, found);
    }
  }
  assert.deepEqual(found.faint, []);
  assert.ok(found.runs.length > 100, `only ${found.runs.length} runs of text`);
});
