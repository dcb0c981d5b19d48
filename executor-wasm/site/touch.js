// Whether the player has touched this page yet. A click or a key counts too.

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
