// Measures one WebGL 2 page on a phone-sized screen: load it, leave it, play it, come back to it.
import { openPhone, serve } from '../tests/support/index.js';
import { findTarget, gestureSteps, median } from './gestures.js';
import { measureAnswers, watchAnswers } from './latency.js';
import { trackTextures } from './textures.js';

/** @import { Page } from 'playwright-core' */
/** @import { Phone } from '../tests/support/phone.js' */

const LOAD_LIMIT_MS = 60_000;
/** How long the page is left alone before its idle frames are counted, and for how long they are. */
const REST_MS = 10_000;
const IDLE_MS = 4000;
const GESTURES = 8;
/** 9 Mbit/s, and a round trip of 100 ms. */
const SLOW_NETWORK = { offline: false, latency: 100, downloadThroughput: 9e6 / 8, uploadThroughput: 9e6 / 8 };
const CPU_SLOWDOWN = 4;
/** One load can take twice as long as the next. */
const FIRST_VISITS = 31;
/** With fewer frames than this, the gestures cannot have been moving anything. */
const FEWEST_FRAMES = 30;

/**
 * @typedef {object} Figures
 * @property {number} idleFps
 * @property {number} slowFirstMs Until a board is drawn and playable, on a slow phone.
 * @property {number} slowSecondMs And on its second visit.
 * @property {number} downloadMb All that a host with Brotli sent before the first touch.
 * @property {number} plainDownloadMb The same from one that compresses nothing.
 * @property {number} frameMs The median while being played.
 * @property {number} scriptMs The mean while being played, as the clock's steps are too coarse for a median.
 * @property {number} drawCalls The most in one frame.
 * @property {number} textureMb Textures and renderbuffers alive after being played.
 * @property {number} touchToFrameMs
 * @property {number} touchToSoundMs
 * @property {number} secondDownloadMb
 * @property {boolean} worksOffline
 * @property {string[]} errors What the page reported while the server was up.
 */

/**
 * @param {string} folder A static site.
 * @param {string} route
 * @returns {Promise<Figures>}
 */
export async function measure(folder, route) {
  const slowVisits = await timeSlowVisits(folder, route);
  const phone = await openPhone();
  const site = await serve(folder, { brotli: true });
  const { page } = phone;
  const address = site.url + route;
  try {
    await page.addInitScript(trackTextures);
    await visit(page, address);

    await page.waitForTimeout(REST_MS);
    await takeFrames(page);
    await page.waitForTimeout(IDLE_MS);
    const idleFps = (await takeFrames(page)).length / (IDLE_MS / 1000);
    const downloadMb = site.takeBytes() / 1e6;

    const frames = await play(phone);
    const textureMb = await page.evaluate(() => window.textureBytes()) / 1e6;

    // For the page to store the rest of the site, which it does once play pauses.
    await page.waitForTimeout(IDLE_MS);
    // Only now, since looking at every frame slows them down.
    await page.addInitScript(watchAnswers);
    site.takeBytes();
    await visit(page, address);
    const secondDownloadMb = site.takeBytes() / 1e6;
    const answerTimes = await measureAnswers(phone, idleFps <= 1);

    const errors = [...new Set(phone.errors)];
    site.close();
    const worksOffline = await visit(page, address).then(() => true, () => false);

    return {
      ...slowVisits,
      idleFps,
      downloadMb,
      frameMs: median(frames.map(frame => frame.total)),
      scriptMs: frames.reduce((sum, frame) => sum + frame.script, 0) / frames.length,
      drawCalls: Math.max(...frames.map(frame => frame.draws)),
      textureMb,
      ...answerTimes,
      secondDownloadMb,
      worksOffline,
      errors,
    };
  } finally {
    site.close();
    await phone.close();
  }
}

/**
 * For each page, the median time until it can be played, each time in a new browser. The pages take
 * turns, since a shared computer's speed drifts.
 *
 * @param {[folder: string, route: string][]} pages
 */
export async function timeFirstFrames(pages) {
  /** @type {number[][]} */
  const times = pages.map(() => []);
  for (let turn = 0; turn < FIRST_VISITS * pages.length; turn++) {
    const [folder, route] = pages[turn % pages.length];
    const phone = await openPhone();
    const site = await serve(folder);
    try {
      times[turn % pages.length].push(await visit(phone.page, site.url + route));
    } finally {
      site.close();
      await phone.close();
    }
  }
  return times.map(median);
}

/**
 * Two visits by one phone, to a host that compresses nothing.
 *
 * @param {string} folder
 * @param {string} route
 */
async function timeSlowVisits(folder, route) {
  const phone = await openPhone();
  const site = await serve(folder);
  try {
    const devTools = await phone.context.newCDPSession(phone.page);
    await devTools.send('Network.enable');
    await devTools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
    const slowFirstMs = await visit(phone.page, site.url + route);
    // For the page to store what it has fetched.
    await phone.page.waitForTimeout(IDLE_MS);
    const plainDownloadMb = site.takeBytes() / 1e6;
    return { slowFirstMs, plainDownloadMb, slowSecondMs: await visit(phone.page, site.url + route) };
  } finally {
    site.close();
    await phone.close();
  }
}

/**
 * Loads `address` and returns the milliseconds until it can be played.
 *
 * @param {Page} page
 * @param {string} address
 */
export async function visit(page, address) {
  // Going straight to the same address would only move to its fragment.
  await page.goto('about:blank');
  const start = Date.now();
  await page.goto(address);
  const playableAt = await page.waitForFunction(
    () => probe.frames.length > 0 && !document.querySelector('[data-phase=loading]') && Date.now(),
    null,
    { polling: 20, timeout: LOAD_LIMIT_MS },
  );
  return Number(await playableAt.jsonValue()) - start;
}

/**
 * Taps and drags around the board, and returns the frames drawn meanwhile.
 *
 * @param {Phone} phone
 */
async function play({ page, touch }) {
  await page.evaluate(() => { probe.wait = true; });
  for (let turn = 0; turn < GESTURES; turn++) {
    const target = await page.evaluate(findTarget, turn);
    for (const step of gestureSteps(target, turn, [0.25, 0.5, 0.75, 1])) await touch(...step);
    await page.waitForTimeout(300);
  }
  const frames = await takeFrames(page);
  if (frames.length < FEWEST_FRAMES) {
    throw new Error(`${page.url()} drew only ${frames.length} frames while being played`);
  }
  return frames;
}

/**
 * The frames drawn since the last call.
 *
 * @param {Page} page
 */
function takeFrames(page) {
  return page.evaluate(() => probe.frames.splice(0));
}
