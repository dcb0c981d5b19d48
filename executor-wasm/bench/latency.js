// Measures how long a resting game takes to answer a touch, with a changed picture and with sound.
import { findTarget, gestureSteps, median } from './gestures.js';

/** @import { Phone } from '../tests/support/phone.js' */

const GESTURES = 6;
/** Longer than any answer. */
const ANSWER_MS = 700;

/**
 * Runs in the page, after the probe. Notes the first changed frame after each touch, and the first
 * sound after each touch event. The music is turned off, so that any sound is an effect.
 */
export function watchAnswers() {
  if (location.protocol === 'http:') localStorage.setItem('quintet/settings', '{"version":1,"music":0}');
  window.answers = { frames: [], sounds: [] };
  /** @type {{ down?: number, any?: number }} When the events that await an answer happened. */
  const waiting = {};
  for (const type of ['pointerdown', 'pointermove', 'pointerup']) {
    addEventListener(type, ({ timeStamp }) => {
      waiting.any = timeStamp;
      if (type === 'pointerdown') waiting.down = timeStamp;
    }, { capture: true });
  }

  let last = new Uint32Array();
  probe.onFrame = gl => {
    const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
    const pixels = new Uint32Array(width * height);
    // The first pixel waits for the rasteriser. Copying the rest is no part of the answer.
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    const drawnAt = performance.now();
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(pixels.buffer));
    if (waiting.down !== undefined && pixels.some((pixel, at) => pixel !== last[at])) {
      window.answers.frames.push(drawnAt - waiting.down);
      waiting.down = undefined;
    }
    last = pixels;
  };

  let wasSilent = true;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when = 0) {
    const onset = this.buffer?.getChannelData(0).findIndex(sample => Math.abs(sample) > 0.001) ?? -1;
    if (onset >= 0 && wasSilent && waiting.any !== undefined) {
      const ahead = Math.max(0, when - this.context.currentTime) + onset / this.context.sampleRate;
      window.answers.sounds.push(performance.now() + 1000 * ahead - waiting.any);
      waiting.any = undefined;
    }
    wasSilent = onset < 0;
    start.call(this, when);
  };
}

/**
 * The medians in milliseconds, or NaN where nothing answered.
 *
 * @param {Phone} phone Showing a page that has run `watchAnswers`.
 * @param {boolean} rests Whether the page ever stops drawing.
 */
export async function measureAnswers({ page, touch }, rests) {
  for (let turn = 0; turn < GESTURES; turn++) {
    if (rests) await page.waitForFunction(() => Date.now() - (probe.frames.at(-1)?.at ?? 0) > 400, null, { polling: 50 });
    for (const step of gestureSteps(await page.evaluate(findTarget, turn), turn, [1])) {
      await touch(...step);
      await page.waitForTimeout(ANSWER_MS);
    }
  }
  const { frames, sounds } = await page.evaluate(() => window.answers);
  return { touchToFrameMs: median(frames) ?? NaN, touchToSoundMs: median(sounds) ?? NaN };
}
