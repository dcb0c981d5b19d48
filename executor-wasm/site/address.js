// Keeps the address bar and the game in step.
//
// History holds the hub and, above it, one entry for whatever is being played, so the browser's
// Back always leads to the hub.

const HUB = '#/';
const OVER_HUB = 'over-hub';

export class Address {
  /** @type {string | undefined} */
  #asked = location.hash;
  #shown = HUB;
  #goingBack = false;

  /** @param {() => void} onAsk Called when there is an address to take. */
  constructor(onAsk) {
    addEventListener('hashchange', ({ newURL }) => {
      // The game asked for this step back itself, and may have moved on since.
      if (this.#goingBack) {
        this.#goingBack = false;
        this.follow(this.#shown);
      } else {
        // Not `location`, which the game may have rewritten since the event was queued.
        this.#asked = new URL(newURL).hash;
        onAsk();
      }
    });
  }

  /** The address that the player has asked for, once. */
  take() {
    const asked = this.#asked;
    this.#asked = undefined;
    return asked;
  }

  /** @param {string} shown The address of what the game shows. */
  follow(shown) {
    this.#shown = shown;
    if (this.#goingBack || this.#asked !== undefined) return;
    const overHub = history.state === OVER_HUB;
    if (shown !== HUB && !overHub) {
      history.replaceState(null, '', HUB);
      history.pushState(OVER_HUB, '', shown);
    } else if (shown === HUB && overHub) {
      this.#goingBack = true;
      history.back();
    } else if (shown !== location.hash) {
      history.replaceState(history.state, '', shown);
    }
  }
}
