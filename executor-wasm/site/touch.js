// Whether the player has touched this page yet, and when they pause. A click or a key counts too.

let touched = false;

/** @type {Promise<void>} */
export const firstTouch = new Promise(resolve => {
  const notice = () => {
    touched = true;
    resolve();
  };
  for (const type of ['pointerdown', 'keydown']) {
    addEventListener(type, notice, { capture: true, once: true });
  }
});

export function isTouched() {
  return touched;
}

/**
 * Waits until the player has left the page alone for a moment, or has left it altogether.
 *
 * @param {number} pauseMs
 * @param {number} longestMs How long to wait for that.
 * @returns {Promise<void>}
 */
export function nextPause(pauseMs, longestMs) {
  return new Promise(resolve => {
    const watch = new AbortController();
    const end = () => {
      watch.abort();
      resolve();
    };
    let pause = setTimeout(end, pauseMs);
    const begin = () => {
      clearTimeout(pause);
      pause = setTimeout(end, pauseMs);
    };
    for (const type of ['pointerdown', 'pointerup', 'keydown']) {
      addEventListener(type, begin, { capture: true, signal: watch.signal });
    }
    document.addEventListener('visibilitychange', end, { signal: watch.signal });
    setTimeout(end, longestMs);
  });
}
