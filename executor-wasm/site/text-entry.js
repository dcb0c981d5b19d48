// A real <textarea> over the game's text box, which brings the keyboard and the clipboard.
import { element } from './dom.js';

/** @import { MirrorElement } from './quintet.js' */

export class TextEntry {
  #area = /** @type {HTMLTextAreaElement} */ (element('textarea'));
  #changed = false;

  /** @param {() => void} onChange Called when there is text to take. */
  constructor(onChange) {
    this.#area.addEventListener('input', () => {
      this.#changed = true;
      onChange();
    });
  }

  /** The text, once for each change. */
  take() {
    const changed = this.#changed;
    this.#changed = false;
    return changed ? this.#area.value : undefined;
  }

  /** @param {MirrorElement | undefined} box The game's text box, while it shows one. */
  show(box) {
    const area = this.#area;
    if (box) {
      // Once open, the textarea is ahead of the game.
      if (area.hidden) area.value = box.data.text;
      const [left, top, width, height] = box.area.map(length => `${length}px`);
      Object.assign(area.style, { left, top, width, height });
      area.setAttribute('aria-label', box.label);
    }
    area.hidden = !box;
  }
}
