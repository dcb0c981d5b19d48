// The module has had code cut out of it, and would trap on reaching any.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openGame } from './game.js';
import { QUICK_SCREEN } from './screens.js';

const ROUNDS = 10 * Number(process.env.QUINTET_TRIALS ?? 1);
const WHIMS = 14;
const KEYS = ['h', 'h', 'Enter', 'Enter', 'ArrowRight', 'ArrowDown', 'Control+z', 'Escape'];
/** These hand over to the browser, which would wait for a person. */
const LEADS_OUT = /share|paste|file|link|backup|worksheet|copy/;

/** @type {((pick: (count: number) => number) => string)[]} */
const ROUTES = [
  pick => `lights-out/${['', 'three/', 'wrap/', 'shapes/', 'diamond/'][pick(5)]}${1 + pick(99)}`,
  pick => `blue/${1 + pick(50)}`,
  pick => `lines-to-fill/${['', 'pictures/', 'bridges/', 'checkpoints/'][pick(4)]}${1 + pick(60)}`,
  pick => `word-search/music/${['en', 'el', 'pl', 'ru'][pick(4)]}`,
  pick => `fill-the-gap/${['fair', 'combo', 'boxes', 'journey/9'][pick(4)]}`,
  pick => `daily/${['blue', 'word-search', 'fill-the-gap'][pick(3)]}/2026-11-1${pick(10)}`,
];

test('a random player meets no error on the built site', async t => {
  let seed = 1;
  const pick = count => (seed = (seed * 48_271) % 2_147_483_647) % count;
  const game = await openGame(t, QUICK_SCREEN);
  const { page, touch } = game;
  const point = async () => {
    const places = await page.$$eval('#mirror > [role]', (all, leadsOut) => all
      .filter(({ dataset }) => !new RegExp(leadsOut).test(dataset.id ?? ''))
      .map(item => item.getBoundingClientRect())
      .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 })), LEADS_OUT.source);
    return places[pick(places.length)] ?? { x: 1, y: 1 };
  };

  await game.visit('');
  const screens = new Set();
  for (let round = 0; round < ROUNDS; round++) {
    await page.evaluate(route => { location.hash = `#/${route}`; }, ROUTES[round % ROUTES.length](pick));
    for (let whim = 0; whim < WHIMS; whim++) {
      await game.caughtUp();
      await game.ready();
      screens.add(await page.getAttribute('main', 'data-screen'));
      if (pick(3) === 0) {
        await page.keyboard.press(KEYS[pick(KEYS.length - Number(whim < WHIMS / 2))]);
        continue;
      }
      await touch('touchStart', await point());
      if (pick(2) === 0) await touch('touchMove', await point());
      await touch('touchEnd');
    }
  }
  assert.ok(await page.isHidden('#splash'));
  assert.ok(screens.size >= 5, [...screens].join());
});
