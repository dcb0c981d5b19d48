// Mirrors what the canvas shows as invisible elements, for screen readers, the keyboard and tests.
import { element } from './dom.js';

/** @import { NewsQueue } from './news.js' */
/** @import { Mirror, MirrorElement } from './quintet.js' */
/** @import { TextEntry } from './text-entry.js' */

/** These are spoken from their content, and the rest from a label. */
const ROLES_WITH_TEXT = ['', 'deletion', 'heading', 'status', 'timer'];

export class MirrorView {
  #parent = element('#mirror');
  #news;
  #textEntry;
  /**
   * By key. A node is kept for as long as its subject is on screen, so a reader keeps its place.
   *
   * @type {Map<string, HTMLElement>}
   */
  #nodes = new Map();
  /** @type {WeakMap<HTMLElement, string>} What each node shows. Few change from one move to the next. */
  #shown = new WeakMap();
  /**
   * The node that the game has focused, or has been told has the focus.
   *
   * @type {EventTarget | null | undefined}
   */
  #focused;

  /**
   * @param {NewsQueue} news
   * @param {TextEntry} textEntry
   */
  constructor(news, textEntry) {
    this.#news = news;
    this.#textEntry = textEntry;
    this.#parent.addEventListener('focusin', ({ target }) => {
      if (target === this.#focused) return;
      this.#focused = target;
      this.#report('focused', target);
    });
    // Pointers pass through these nodes, so the click is from assistive technology.
    this.#parent.addEventListener('click', ({ target }) => {
      if (target instanceof HTMLDivElement && target.hasAttribute('tabindex')) this.#report('activated', target);
    });
  }

  /** @param {Mirror} mirror */
  show({ elements, data, focus }) {
    const previous = this.#nodes;
    this.#nodes = new Map(elements.map(item => [item.key, this.#nodeFor(item, previous.get(item.key))]));
    const wanted = new Set(this.#nodes.values());
    for (const node of previous.values()) {
      if (!wanted.has(node)) node.remove();
    }
    arrange(this.#parent, wanted);
    setAttributes(element('main'), prefixed('data', data));
    this.#followFocus(focus);
  }

  /**
   * @param {MirrorElement} item
   * @param {HTMLElement | undefined} kept
   */
  #nodeFor(item, kept) {
    if (item.role === 'textbox') return this.#textEntry.cover(item);
    const node = kept ?? document.createElement('div');
    const json = JSON.stringify(item);
    if (this.#shown.get(node) !== json) describe(node, item);
    this.#shown.set(node, json);
    return node;
  }

  /** @param {string | null} key */
  #followFocus(key) {
    // The game has yet to hear that the player moved on, and would pull the focus back.
    if (this.#news.has('focused')) return;
    const node = key === null ? undefined : this.#nodes.get(key);
    if (node === this.#focused) return;
    this.#focused = node;
    node?.focus({ preventScroll: true });
  }

  /**
   * @param {'focused' | 'activated'} kind
   * @param {EventTarget | null} target
   */
  #report(kind, target) {
    for (const [key, node] of this.#nodes) {
      if (node === target) this.#news.post({ kind, text: key });
    }
  }
}

/**
 * Puts `nodes` in order around the one that has the focus, which a move would take from it.
 *
 * @param {HTMLElement} parent
 * @param {Iterable<HTMLElement>} nodes
 */
function arrange(parent, nodes) {
  let next = parent.firstElementChild;
  for (const node of nodes) {
    if (node === next || node === document.activeElement) next = node.nextElementSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * @param {HTMLElement} node
 * @param {MirrorElement} item
 */
function describe(node, { role, label, area: [left, top, width, height], data, aria, tabindex }) {
  const named = !ROLES_WITH_TEXT.includes(role);
  setAttributes(node, {
    ...(role && { role }),
    ...(named && { 'aria-label': label }),
    ...(tabindex !== null && { tabindex: String(tabindex) }),
    style: `left:${left}px;top:${top}px;width:${width}px;height:${height}px`,
    ...prefixed('data', data),
    ...prefixed('aria', aria),
  });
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
