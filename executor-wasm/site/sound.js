// Resumes the game's sound at every gesture, until it runs.
//
// A browser may refuse the first gesture, such as Escape or a drag on iOS, and a call stops the
// sound later. The audio library has no way to resume its context, so the page notes which one
// it makes its buffers in.
import { isTouched } from './touch.js';

/** Each is a user activation in some browser. */
const GESTURES = ['pointerup', 'touchend', 'click', 'keydown'];

export function keepSoundRunning() {
  /** @type {AudioContext | undefined} */
  let latest;
  const methods = window.AudioContext?.prototype ?? {};
  const { createBuffer } = methods;
  /** @this {AudioContext} */
  methods.createBuffer = function (...format) {
    latest = this;
    return createBuffer.apply(this, format);
  };

  const resume = () => {
    if (latest?.state !== 'running' && !document.hidden) latest?.resume().catch(() => {});
  };
  for (const type of GESTURES) addEventListener(type, resume, { capture: true });
  document.addEventListener('visibilitychange', resume);
}

/** A page's first audio context can take a tenth of a second to open, which would delay its first move. */
export function warmUpSound() {
  if (!isTouched() && window.AudioContext) new AudioContext().close();
}
