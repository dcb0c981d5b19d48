// The engine's canvas shows the picture and takes the pointers. The mirror does the rest.

/**
 * It cannot take the focus, so this supplies what its gaining and losing the focus would do.
 *
 * @param {HTMLCanvasElement} canvas
 */
export function takeChargeOfCanvas(canvas) {
  canvas.style.visibility = '';
  canvas.setAttribute('aria-hidden', 'true');

  canvas.addEventListener('pointerdown', () => {
    // This puts an on-screen keyboard away, and brings the keys to a page in a frame.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    window.focus();
  });
  // The game lets go of a drag when the player turns to another window.
  addEventListener('blur', () => canvas.dispatchEvent(new FocusEvent('blur')));
}
