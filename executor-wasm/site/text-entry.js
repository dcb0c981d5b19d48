// A real <textarea> over the game's text box, which brings the keyboard and the clipboard.

/** @import { MirrorElement } from './quintet.js' */

export class TextEntry {
  #area = document.createElement('textarea');
  #changed = false;
  #key = '';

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
    return changed ? this.#area.value : undefined;
  }

  /**
   * The textarea, fitted to the game's text box. It takes the box's place in the mirror.
   *
   * @param {MirrorElement} box
   */
  cover(box) {
    const area = this.#area;
    // Once open, the textarea is ahead of the game, unless that has filled it from a file.
    const key = `${box.key}/${box.data.fills}`;
    if (!area.isConnected || this.#key !== key) area.value = box.data.text;
    this.#key = key;
    area.readOnly = box.aria.readonly === 'true';
    const [left, top, width, height] = box.area.map(length => `${length}px`);
    Object.assign(area.style, { left, top, width, height });
    area.setAttribute('aria-label', box.label);
    area.dataset.id = box.data.id;
    return area;
  }
}
