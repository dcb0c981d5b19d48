// Mirrors what the canvas shows as invisible elements, for screen readers, the keyboard and tests.
import { element } from './dom.js';
import { hasFailed } from './splash.js';

/** @import { NewsQueue } from './news.js' */
/** @import { Mirror, MirrorElement } from './quintet.js' */
/** @import { TextEntry } from './text-entry.js' */

/** These are spoken from their content, and the rest from a label. */
const ROLES_WITH_TEXT = ['', 'deletion', 'heading', 'status', 'timer'];

/** Long enough for a reader to have followed the focus out of an element. */
const LINGER_MS = 2000;

export class MirrorView {
  #parent = element('#mirror');
  /** @type {string | undefined} The dialog or screen that `#parent` stands for. */
  #place;
  /** Whether a key came last, rather than a pointer or a reader's own click. */
  #isByKey = false;
  #news;
  #textEntry;
  /**
   * By key. A node outlasts a move, so a reader keeps its place.
   *
   * @type {Map<string, HTMLElement>}
   */
  #nodes = new Map();
  /** @type {WeakMap<HTMLElement, MirrorElement>} What each node shows. Few change from one move to the next. */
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
    element('main').addEventListener('focusin', ({ target }) => {
      if (target === this.#focused) return;
      this.#focused = target;
      this.#report('focused', target);
    });
    for (const type of ['keydown', 'click']) {
      addEventListener(type, () => { this.#isByKey = type === 'keydown'; }, { capture: true });
    }
    // Pointers pass through these nodes, so the click is from assistive technology.
    element('main').addEventListener('click', ({ target }) => {
      if (target instanceof HTMLDivElement && target.hasAttribute('tabindex')) this.#report('activated', target);
    });
  }

  /** @param {Mirror} mirror */
  show(mirror) {
    const { elements, data, focus } = mirror;
    this.#frame(mirror);
    const previous = this.#nodes;
    this.#nodes = new Map(elements.map(item => [item.key, this.#nodeFor(item, previous.get(item.key), focus)]));
    const wanted = new Set(this.#nodes.values());
    for (const node of previous.values()) {
      if (!wanted.has(node)) retire(node);
    }
    arrange(this.#parent, wanted);
    setAttributes(element('main'), prefixed('data', data));
    this.#followFocus(focus);
  }

  /**
   * Each dialog or screen gets a new element, which a reader introduces as the focus enters it.
   *
   * @param {Mirror} mirror
   */
  #frame(mirror) {
    const place = 'busy' in mirror.data ? undefined : mirror.data.dialog ?? mirror.data.screen;
    if (place !== this.#place) {
      const parent = document.createElement('div');
      this.#parent.after(parent);
      retire(this.#parent);
      [this.#place, this.#parent] = [place, parent];
      this.#nodes.clear();
    }
    setAttributes(this.#parent, { id: 'mirror', ...(hasFailed() && { inert: '' }), ...roleOf(mirror) });
  }

  /**
   * @param {MirrorElement} item
   * @param {HTMLElement | undefined} kept
   * @param {string | null} focus
   */
  #nodeFor(item, kept, focus) {
    if (item.role === 'textbox') return this.#textEntry.cover(item);
    // Orca ignores a new label, so what a key has changed takes the focus afresh.
    const keepsFocus = item.key === focus && kept === document.activeElement;
    const isChanged = this.#isByKey && keepsFocus && kept?.getAttribute('aria-label') !== item.label;
    const node = kept && !isChanged ? kept : document.createElement('div');
    if (this.#shown.get(node) !== item) describe(node, item);
    this.#shown.set(node, item);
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
 * @param {Mirror} mirror
 * @returns {Record<string, string>}
 */
function roleOf({ data, title }) {
  // In Firefox a `dialog` makes Orca take back the keys of a slider or a text field.
  if (data.dialog) return { role: 'group', 'aria-label': title };
  // In a toolbar a reader leaves the arrows and H to the page. In an application Orca does not.
  return data.screen === 'hub' || 'busy' in data ? {} : { role: 'toolbar', 'aria-label': title };
}

/**
 * Removes a node, or a whole mirror. Orca loses its place if the focused node goes before it has
 * heard of the next. So that one stays until then, with nothing that a script would find it by.
 *
 * @param {HTMLElement} node
 */
function retire(node) {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLDivElement && node.contains(focused))) return node.remove();
  node.removeAttribute('id');
  for (const child of [...node.children]) {
    if (child !== focused) child.remove();
  }
  for (const name of Object.keys(focused.dataset)) delete focused.dataset[name];
  focused.removeAttribute('style');
  focused.tabIndex = -1;
  focused.addEventListener('blur', () => setTimeout(() => node.remove(), LINGER_MS), { once: true });
}

/**
 * Puts `nodes` in order around the one that has the focus, which a move would take from it.
 *
 * @param {HTMLElement} parent
 * @param {Set<Element>} nodes
 */
function arrange(parent, nodes) {
  let next = parent.firstElementChild;
  for (const node of nodes) {
    let staying = next;
    while (staying && !nodes.has(staying)) staying = staying.nextElementSibling;
    if (node === staying || node === document.activeElement) next = node.nextElementSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * @param {HTMLElement} node
 * @param {MirrorElement} item
 */
function describe(node, { role, label, area: [left, top, width, height], data, aria, tabindex }) {
  const named = !ROLES_WITH_TEXT.includes(role);
  // A cell keeps the focus from the winning move until the result takes it.
  if (node === document.activeElement) tabindex ??= -1;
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
