import assert from 'node:assert/strict';
import { test } from 'node:test';
import { QUICK_SCREEN, latestMirror, openHub } from './screens.js';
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

test('all text stands out from what is drawn behind it', async t => {
  assert.equal(contrast([0x76, 0x76, 0x76], [0xff, 0xff, 0xff]).toFixed(2), '4.54');

  const game = await openHub(t, QUICK_SCREEN);
  const faint = [];
  let judged = 0;
  await tour(game, async screen => {
    const runs = (await latestMirror(game)).lettering.filter(({ text, disabled, area: [, , width, height] }) => (
      text.trim() && !disabled && width >= 1 && height >= 1
    ));
    const png = (await game.page.screenshot()).toString('base64');
    for (const [index, behind] of (await game.page.evaluate(backgrounds, [png, runs])).entries()) {
      const { text, color } = runs[index];
      const ratio = contrast(color, behind);
      if (ratio < LEAST_CONTRAST) faint.push(`${screen}: "${text}" is ${color} on ${behind}, ${ratio.toFixed(2)}:1`);
    }
    judged += runs.length;
  });
  assert.deepEqual(faint, []);
  assert.ok(judged > 200, `only ${judged} runs of text`);
});
