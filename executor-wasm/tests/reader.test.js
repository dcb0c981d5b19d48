// The page as a screen reader meets it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import axe from 'axe-core';
import { cell, control } from './game.js';
import { QUICK_SCREEN, goToBoard, latestMirror, openHub } from './screens.js';
import { tour } from './tour.js';
import { arrowTo, winLightsOut } from './typist.js';

const MARKUP = '<b>"A" &amp; { $b }</b>';

function wordSearchLink(title) {
  const start = {
    language: 'de',
    rows: ['BÄRN', 'TSEU', 'LIHH', 'ODKU'],
    words: [{ spelling: 'Bär', from: [0, 0], to: [0, 2] }, { spelling: 'Reh', from: [0, 2], to: [2, 2] }],
  };
  const payload = JSON.stringify({ puzzle: 'word-search', board: { start, title } });
  return `#/shared/word-search/1/${deflateSync(payload).toString('base64url')}`;
}

test('axe-core finds no violation on any screen', async t => {
  const game = await openHub(t, QUICK_SCREEN);
  await game.page.evaluate(axe.source);
  const found = [];
  await tour(game, async screen => {
    const { violations, passes } = await game.page.evaluate(() => window.axe.run());
    assert.ok(passes.some(({ id }) => id === 'aria-command-name'), `${screen}: axe-core saw no button`);
    found.push(...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${screen}: ${id}: ${html}`)));
  });
  assert.deepEqual(found, []);
});

test('the mirror is played without a pointer or a key', async t => {
  const game = await openHub(t, QUICK_SCREEN);
  const { page } = game;
  const activate = async selector => (await game.until(selector)).evaluate(node => node.click());
  const untilSaid = hasText => page.locator('#announcer', { hasText }).waitFor({ state: 'attached' });

  await t.test('the heading and the title name the puzzle', async () => {
    await activate(control('lights-out'));
    await game.until('main[data-screen=lights-out]:not([data-busy])');
    assert.equal(await page.getByRole('heading', { level: 1 }).textContent(), 'Lights Out');
    assert.equal(await page.title(), 'Lights Out · Quintet');
  });

  await t.test('a board says its level and goal, and asks for the arrows', async () => {
    await untilSaid('Press the ringed light');
    for (const id of ['skip', 'back', 'lights-out']) await activate(control(id));
    await untilSaid(/^Level 1\. 0 moves\. Par \d\. Classic 5×5 · Turn off every light/);
    assert.equal(await page.getByRole('toolbar', { name: 'Lights Out' }).locator('[data-row]').count(), 25);
  });

  await t.test('a dialog has a name, and its words are read out', async () => {
    await activate(control('menu'));
    await activate(control('help'));
    await untilSaid('Pressing a light flips it');
    assert.equal(await page.getByRole('group', { name: 'How to play' }).locator(control('close')).count(), 1);
    await activate(control('close'));
    await game.until('main[data-dialog=menu]');
    await activate(control('close'));
    await game.until('main:not([data-dialog])');
  });

  await t.test('the game follows the focus, and does not pull it back', async () => {
    const cells = await game.cells();
    // One move in each frame, so that the game is always answering an earlier one.
    const strays = await page.evaluate(async selectors => {
      const strays = [];
      for (const selector of selectors) {
        document.querySelector(selector).focus();
        await new Promise(requestAnimationFrame);
        if (!document.activeElement.matches(selector)) strays.push(selector);
      }
      return strays;
    }, cells.map(cell));
    assert.deepEqual(strays, []);
    await game.caughtUp();
    const { elements, focus } = await latestMirror(game);
    const { row, col } = elements.find(({ key }) => key === focus).data;
    assert.equal(cell({ row, col }), cell(cells.at(-1)));
  });

  await t.test('hints, moves and the result are announced', async () => {
    const par = await game.value('par');
    for (let moves = 1; moves <= par; moves++) {
      await activate(control('hint'));
      await untilSaid(/Hint: Row \d, column \d/);
      await activate('[data-hint]');
      await game.untilValue('moves', moves);
      const lit = (await game.cells('[data-state=on]')).length;
      await untilSaid(lit > 0 ? new RegExp(`\\b${lit} lights? on`) : 'Level Complete');
    }
    await game.until('main[data-phase=won]');
  });

  await t.test("a link's title stays text", async () => {
    await goToBoard(game, wordSearchLink(MARKUP));
    const words = await page.$$eval('#mirror > *', nodes => nodes.map(node => node.ariaLabel ?? node.textContent));
    assert.ok(words.some(text => text.includes(MARKUP)), words.join('\n'));

    await activate(cell({ row: 0, col: 0 }));
    await activate(cell({ row: 0, col: 2 }));
    await untilSaid('Found Bär');
    assert.equal(await page.locator('b').count(), 0);
  });
});

test('a reader hears what a key has changed, and never loses the focus', async t => {
  const game = await openHub(t, { ...QUICK_SCREEN, hasTouch: false, isMobile: false });
  const { page } = game;
  await arrowTo(game, control('lights-out'));
  await page.keyboard.press('Enter');
  await (await game.until(control('skip'))).evaluate(node => node.click());
  await game.untilValue('level', 1);
  await page.keyboard.press('Escape');
  await game.until(`${control('lights-out')}:focus`);
  await page.evaluate(() => {
    window.heard = [];
    addEventListener('focusin', ({ target }) => window.heard.push(target.ariaLabel));
    new MutationObserver(() => document.activeElement === document.body && window.heard.push('the page'))
      .observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await page.keyboard.press('Enter');
  await game.until('[data-row]:focus');
  await page.keyboard.press('Enter');
  await game.untilValue('moves', 1);
  assert.deepEqual(await page.evaluate(() => window.heard), ['Row 1, column 1, off', 'Row 1, column 1, on']);

  await winLightsOut(game);
  await game.until(`${control('next')}:focus`);
  assert.ok(!(await page.evaluate(() => window.heard)).includes('the page'));
  // What the focus has left behind goes in the end.
  await page.waitForFunction(() => !document.querySelector('[role=button]:not([data-id], [data-row])'));
});
