// A script cannot read `env(safe-area-inset-*)`, but it can read a padding made of them.
import { element } from './dom.js';

/**
 * The top, right, bottom and left insets, kept up to date.
 *
 * @param {() => void} onChange
 */
export function watchSafeArea(onChange) {
  const probe = element('#safe-area');
  const insets = new Float32Array(4);
  const measure = () => {
    const { paddingTop, paddingRight, paddingBottom, paddingLeft } = getComputedStyle(probe);
    insets.set([paddingTop, paddingRight, paddingBottom, paddingLeft].map(parseFloat));
    onChange();
  };
  new ResizeObserver(measure).observe(probe);
  // Turning a phone upside down moves its cut-out and resizes nothing.
  screen.orientation?.addEventListener('change', measure);
  return insets;
}
