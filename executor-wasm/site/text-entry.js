// A real <textarea> over the game's text box, which brings the keyboard and the clipboard.

/** @import { MirrorElement } from './quintet.js' */

export class TextEntry {
  #area = document.createElement('textarea');
  #changed = false;
  #key = '';
  /** The text as the game last had it. */
  #known = '';

  /** @param {() => void} onChange Called when there is text to take. */
  constructor(onChange) {
    this.#area.addEventListener('input', () => {
      this.#changed = true;
      onChange();
    });
    // What is only there to be copied is wanted whole.
    for (const type of ['focus', 'click']) {
      this.#area.addEventListener(type, () => this.#area.readOnly && this.#area.select());
    }
  }

  /** The text, once for each change. */
  take() {
    const changed = this.#changed;
    this.#changed = false;
    if (changed) this.#known = this.#area.value;
    return changed ? this.#known : undefined;
  }

  /**
   * The textarea, fitted to the game's text box. It takes the box's place in the mirror.
   *
   * @param {MirrorElement} box
   */
  cover(box) {
    const area = this.#area;
    // Once open, the textarea is ahead of the game, unless that has opened a file into it.
    if (!area.isConnected || this.#key !== box.key || this.#known !== box.data.text) area.value = box.data.text;
    this.#known = box.data.text;
    this.#key = box.key;
    area.readOnly = box.aria.readonly === 'true';
    const [left, top, width, height] = box.area.map(length => `${length}px`);
    Object.assign(area.style, { left, top, width, height });
    area.setAttribute('aria-label', box.label);
    area.dataset.id = box.data.id;
    return area;
  }
}
