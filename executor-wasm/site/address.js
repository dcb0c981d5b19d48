// Keeps the address bar and the browser's history in step with the game.
//
// History has an entry for the hub, one for the puzzle and one for each dialog, so Back closes them
// in turn. Each is pushed as it opens: Chrome's Back skips an entry that was pushed after a Back.

/** @import { NewsQueue } from './news.js' */

const HUB = '#/';

export class Address {
  /** @type {string | undefined} */
  #asked = location.hash;
  #shown = { address: HUB, depth: 0 };
  /** That of the entry that the browser is on. */
  #depth = Math.min(depthOfEntry() ?? 0, history.length - 1);
  #goingBack = false;
  #news;

  /**
   * @param {NewsQueue} news Gets each step back.
   * @param {() => void} onAsk Called when there is an address to take.
   */
  constructor(news, onAsk) {
    this.#news = news;
    // A typed address fires this too, with no state.
    addEventListener('popstate', () => {
      const [before, depth] = [this.#depth, depthOfEntry()];
      this.#depth = depth ?? 0;
      if (depth === undefined && location.hash === this.#shown.address) {
        this.#depth = before;
        history.replaceState({ depth: before }, '');
      } else if (depth !== undefined && this.#goingBack) {
        // The game asked for this step back itself, and may have moved on since.
        this.#goingBack = false;
        this.follow(this.#shown);
      } else if (depth !== undefined && depth < before) {
        news.post({ kind: 'back', depth });
      } else if (depth !== undefined && location.hash === this.#shown.address) {
        // Forward, to a dialog that has gone. As an address it would restart a finished game.
        this.follow(this.#shown);
      } else {
        this.#goingBack = false;
        this.#asked = location.hash;
        onAsk();
      }
    });
  }

  /** The address that the player has asked for, once. */
  take() {
    const asked = this.#asked;
    this.#asked = undefined;
    try {
      // A designer's theme may have spaces or accents in its name.
      return asked && decodeURI(asked);
    } catch {
      return asked;
    }
  }

  /** Gives a puzzle its entry while it loads, so that Back does not leave the site meanwhile. */
  leaveHub() {
    const isOnHub = depthOfEntry() === 0 && location.hash === HUB && this.#asked === undefined;
    if (isOnHub && !this.#goingBack && !this.#news.has('back')) history.pushState({ depth: ++this.#depth }, '');
  }

  /** @param {{ address: string, depth: number }} shown What the game shows. */
  follow({ address, depth }) {
    this.#shown = { address, depth };
    if (this.#goingBack || this.#asked !== undefined || this.#news.has('back')) return;
    if (depth < this.#depth) {
      this.#goingBack = true;
      history.go(depth - this.#depth);
      return;
    }
    // Safari limits how often a page may write to its history.
    const own = this.#depth === 0 ? HUB : address;
    if (location.hash !== own || depthOfEntry() !== this.#depth) history.replaceState({ depth: this.#depth }, '', own);
    while (this.#depth < depth) history.pushState({ depth: ++this.#depth }, '', address);
  }
}

/** @returns {number | undefined} Nothing for an entry that the game did not make. */
function depthOfEntry() {
  return history.state?.depth;
}
