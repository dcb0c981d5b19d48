import assert from 'node:assert/strict';
import { test } from 'node:test';
import { judge } from '../bench/budgets.js';

const WITHIN = {
  frameMs: 1, scriptMs: 1, drawCalls: 1, idleFps: 0, firstFrameMs: 1, downloadMb: 1, secondDownloadMb: 0, textureMb: 1,
  plainDownloadMb: 1, slowFirstMs: 1, slowSecondMs: 1, touchToFrameMs: 1, touchToSoundMs: 1, worksOffline: true,
};
const BASELINE = { ...WITHIN, frameMs: 100 };

test('the benchmark names each budget that is missed, or could not be measured', () => {
  const missed = (changes, route = '#/blue') => judge({ ...WITHIN, ...changes }, BASELINE, route).missed;
  assert.deepEqual(missed({}), []);
  assert.deepEqual(missed({ frameMs: 100, worksOffline: false }), ['Frame time while moving', 'Works offline']);
  assert.deepEqual(missed({ drawCalls: NaN }), ['Draw calls']);
  assert.equal(missed({ idleFps: 1 }).length, 1);
  assert.deepEqual(missed({ idleFps: 1 }, '#/word-search'), []);
});
