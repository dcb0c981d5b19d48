// The budgets, and the table that compares a measurement with them.

/** @typedef {import('./measure.js').Figures & { firstFrameMs: number }} Figures */

/**
 * @typedef {object} Budget
 * @property {string} name
 * @property {Exclude<keyof Figures, 'errors' | 'worksOffline'>} figure
 * @property {string} unit
 * @property {number} [limit] The most that meets the budget, if there is one.
 * @property {number} [withClock] The limit for a puzzle that shows a clock, if that differs.
 * @property {boolean} [relative] Whether the limit is a multiple of the Three.js board's figure.
 *   Times are, since they depend on the computer.
 */

/** @type {Budget[]} */
const BUDGETS = [
  { name: 'Frame time while moving', figure: 'frameMs', unit: 'ms', limit: 0.3, relative: true },
  { name: 'Script time a frame', figure: 'scriptMs', unit: 'ms', limit: 5, relative: true },
  { name: 'Draw calls', figure: 'drawCalls', unit: '', limit: 20 },
  { name: 'Frames a second, untouched for 10 s', figure: 'idleFps', unit: '', limit: 0, withClock: 1 },
  { name: 'First playable frame', figure: 'firstFrameMs', unit: 'ms', limit: 1.5, relative: true },
  { name: 'First visit on a slow phone', figure: 'slowFirstMs', unit: 'ms' },
  { name: 'Second visit on a slow phone', figure: 'slowSecondMs', unit: 'ms' },
  { name: 'Download before the first touch, Brotli', figure: 'downloadMb', unit: 'MB', limit: 2 },
  { name: 'The same, from a plain host', figure: 'plainDownloadMb', unit: 'MB', limit: 3 },
  { name: 'Download on a second visit, Brotli', figure: 'secondDownloadMb', unit: 'MB', limit: 0 },
  { name: 'Texture memory', figure: 'textureMb', unit: 'MB', limit: 8 },
  { name: 'From a touch to a changed frame', figure: 'touchToFrameMs', unit: 'ms' },
  { name: 'From a touch to its sound', figure: 'touchToSoundMs', unit: 'ms' },
];

/**
 * A Markdown table with a row for each budget, and the names of those that were missed.
 *
 * @param {Figures} game
 * @param {Figures} baseline
 * @param {string} route
 */
export function judge(game, baseline, route) {
  const hasClock = route.startsWith('#/word-search');
  const rows = BUDGETS.map(({ name, figure, unit, limit: usual, withClock = usual, relative }) => {
    const limit = hasClock ? withClock : usual;
    const ratio = game[figure] / baseline[figure];
    return [
      name,
      amount(game[figure], unit),
      amount(baseline[figure], unit),
      Number.isFinite(ratio) ? `${amount(ratio)}x` : '',
      limit === undefined ? '' : relative ? `${limit}x` : amount(limit, unit),
      limit === undefined ? '' : verdict((relative ? ratio : game[figure]) <= limit),
    ];
  });
  const offline = [game, baseline].map(({ worksOffline }) => (worksOffline ? 'yes' : 'no'));
  rows.push(['Works offline', ...offline, '', 'yes', verdict(game.worksOffline)]);
  return {
    table: markdown(['Figure', 'Quintet', 'Three.js', 'Ratio', 'Budget', 'Result'], rows),
    missed: rows.filter(row => row.at(-1) === verdict(false)).map(([name]) => name),
  };
}

/** @param {number} value */
function amount(value, unit = '') {
  return Number.isNaN(value) ? 'none' : `${Number(value.toPrecision(3))} ${unit}`.trim();
}

/** @param {boolean} met */
function verdict(met) {
  return met ? 'met' : 'missed';
}

/**
 * @param {string[]} header
 * @param {string[][]} rows
 */
function markdown(header, rows) {
  const widths = header.map((title, i) => Math.max(title.length, ...rows.map(row => row[i].length)));
  return [header, widths.map(width => '-'.repeat(width)), ...rows]
    .map(row => `| ${row.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`)
    .join('\n');
}
