import assert from 'node:assert/strict';
import { EventEmitter, on } from 'node:events';
import { test } from 'node:test';
import { PATIENCE_MS } from './game.js';
import { FILES_TO_KEEP, eventually } from './host.js';
import { openFirefox } from './support/firefox.js';
import { serve } from './support/index.js';

/** Runs in Firefox, with the site in a frame, and reports each stage that the game reaches. */
async function watch(filesToKeep) {
  const frame = document.querySelector('iframe');
  const find = selector => frame.contentDocument.querySelector(selector);
  const tell = news => fetch(`/news?${encodeURIComponent(JSON.stringify(news))}`);
  function firstCell() {
    const { x, y, width, height } = find('[data-row]').getBoundingClientRect();
    const { mozInnerScreenX: left, mozInnerScreenY: top } = frame.contentWindow;
    return { x: Math.round(left + x), y: Math.round(top + y), width: Math.round(width), height: Math.round(height) };
  }
  async function reach(stage, holds) {
    while (!(await holds())) {
      const failure = find('#splash [role=alert]:not([hidden])');
      if (failure) return tell({ stage: failure.textContent });
      await new Promise(resolve => setTimeout(resolve, 100));
    }
    return tell({ stage, cell: firstCell() });
  }

  await reach('started', () => find('main[data-level="9"][data-phase=playing]:not([data-busy])'));
  await reach('moved', () => find('[data-id=moves][data-value="1"]'));
  await reach('stored', async () => {
    const [name] = await caches.keys();
    return name && (await (await caches.open(name)).keys()).length === filesToKeep;
  });
  await new Promise(resolve => {
    frame.onload = resolve;
    frame.contentWindow.location.reload();
  });
  await reach('resumed', () => find('main:not([data-busy]) [data-id=moves][data-value="1"]'));
}

const PAGE = `<!doctype html><iframe src="quintet/#/lights-out/9" width="320" height="568"></iframe>
  <script type="module">(${watch})(${FILES_TO_KEEP})</script>`;

test('Firefox draws the game, plays a move and resumes it offline', {
  skip: process.platform !== 'linux' && 'it needs Xvfb',
  timeout: 2 * PATIENCE_MS,
}, async t => {
  const page = new EventEmitter();
  let offline = false;
  const site = await serve('dist/web', {
    prefix: 'quintet',
    intercept(address, response) {
      if (address === '/test') {
        response.writeHead(200, { 'content-type': 'text/html' }).end(PAGE);
      } else if (address.startsWith('/news?')) {
        const news = JSON.parse(decodeURIComponent(address.slice('/news?'.length)));
        offline ||= news.stage === 'stored';
        page.emit('news', news);
        response.end();
      } else if (offline) {
        response.destroy();
      } else {
        return false;
      }
      return true;
    },
  });
  t.after(site.close);
  const reports = on(page, 'news');
  const firefox = await openFirefox(new URL('/test', site.url).href);
  t.after(firefox.close);
  async function reached(stage) {
    const report = await Promise.race([reports.next(), firefox.ended]);
    assert.equal(report.value?.[0].stage ?? 'Firefox ended', stage);
    return report.value[0].cell;
  }

  const cell = await reached('started');
  await eventually('a shaded button is drawn', () => firefox.countColours(cell) > 100);
  firefox.click(cell);
  for (const stage of ['moved', 'stored', 'resumed']) await reached(stage);
});
