// Measures dist/web against its budgets, beside a bare Three.js board. A miss fails it.
//
// Usage: node executor-wasm/bench/run.js [ROUTE ...]
import { existsSync, rmSync } from 'node:fs';
import { copyFile, mkdtemp } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { judge } from './budgets.js';
import { measure, timeFirstFrames } from './measure.js';

const DEFAULT_ROUTES = ['#/lights-out/30', '#/blue/25', '#/lines-to-fill/500', '#/word-search/animals/en/12x12', '#/fill-the-gap'];
const SITE = fileURLToPath(new URL('../../dist/web', import.meta.url));
const BASELINE = fileURLToPath(new URL('baseline', import.meta.url));

/** Returns the folder of the Three.js board, which lasts until this program ends. */
async function buildBaseline() {
  const folder = await mkdtemp(join(tmpdir(), 'quintet-baseline-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  await copyFile(join(BASELINE, 'index.html'), join(folder, 'index.html'));
  await build({
    entryPoints: [join(BASELINE, 'board.js')],
    outfile: join(folder, 'bundle.js'),
    bundle: true,
    minify: true,
  });
  return folder;
}

if (!existsSync(join(SITE, 'index.html'))) {
  console.error('There is no site in dist/web. Build it with `cargo xtask web`.');
  process.exit(1);
}

console.error('Measuring the Three.js board (a few minutes for each page)');
const baselineFolder = await buildBaseline();
const baseline = await measure(baselineFolder, '');

const routes = process.argv.length > 2 ? process.argv.slice(2) : DEFAULT_ROUTES;
for (const route of routes) {
  console.error(`Measuring ${route}`);
  const game = await measure(SITE, route);
  const [ours, theirs] = await timeFirstFrames([[SITE, route], [baselineFolder, '']]);
  console.log(`\n${route} at 780x1688, rendered in software on ${cpus()[0]?.model}\n`);
  const { table, missed } = judge({ ...game, firstFrameMs: ours }, { ...baseline, firstFrameMs: theirs }, route);
  console.log(table);
  for (const name of missed) {
    console.error(`Over budget at ${route}: ${name}`);
    process.exitCode = 1;
  }
  for (const error of game.errors) {
    console.error(`The page reported an error: ${error}`);
    process.exitCode = 1;
  }
}
