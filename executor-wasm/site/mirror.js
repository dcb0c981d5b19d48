// Mirrors what the canvas shows as invisible elements, for screen readers and tests.
import { element } from './dom.js';

/** @import { Mirror, MirrorElement } from './quintet.js' */

/** @type {Map<string, HTMLElement>} */
let nodes = new Map();

/** @param {Mirror} mirror */
export function showMirror(mirror) {
  // An element is kept for as long as its subject is on screen, so a reader keeps its place.
  const previous = nodes;
  nodes = new Map();
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const item of mirror.elements) {
    const kind = [item.data.word ?? item.role, item.data.id, item.data.row, item.data.col].join();
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    const key = `${kind},${counts.get(kind)}`;
    const node = previous.get(key) ?? document.createElement('div');
    previous.delete(key);
    nodes.set(key, node);
    describe(node, item);
  }
  for (const gone of previous.values()) gone.remove();

  const parent = element('#mirror');
  [...nodes.values()].forEach((node, index) => {
    if (parent.children[index] !== node) parent.insertBefore(node, parent.children[index] ?? null);
  });
  setAttributes(element('main'), prefixed('data', mirror.data));
}

/**
 * @param {HTMLElement} node
 * @param {MirrorElement} item
 */
function describe(node, { role, label, area: [left, top, width, height], data, aria }) {
  const named = !['', 'status', 'timer', 'deletion'].includes(role);
  setAttributes(node, {
    ...(role && { role }),
    ...(named && { 'aria-label': label }),
    style: `left:${left}px;top:${top}px;width:${width}px;height:${height}px`,
    ...prefixed('data', data),
    ...prefixed('aria', aria),
  });
  // Text and read-outs are spoken from their content.
  const content = named ? '' : label;
  if (node.textContent !== content) node.textContent = content;
}

/**
 * @param {string} prefix
 * @param {Record<string, string>} attributes
 * @returns {Record<string, string>}
 */
function prefixed(prefix, attributes) {
  const entries = Object.entries(attributes);
  return Object.fromEntries(entries.map(([name, value]) => [`${prefix}-${name}`, value]));
}

/**
 * Leaves `node` with exactly these attributes, touching only those that differ.
 *
 * @param {HTMLElement} node
 * @param {Record<string, string>} attributes
 */
function setAttributes(node, attributes) {
  for (const name of node.getAttributeNames()) {
    if (!(name in attributes)) node.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(attributes)) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
}
