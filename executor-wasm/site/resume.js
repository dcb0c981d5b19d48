// Brings the game back when the browser has taken it away. Every move is saved and the address
// follows the level, so a reload resumes it.
import { showFailure } from './splash.js';
import { firstTouch } from './touch.js';

/** In `sessionStorage` from a reload for a lost context until the next touch. */
const RELOADED = 'quintet/reloaded';

export function resumeAfterInterruptions() {
  // The engine would come back from the back/forward cache with a second, empty canvas.
  addEventListener('pageshow', event => event.persisted && location.reload());

  // It cannot rebuild its graphics either. This event does not bubble.
  addEventListener('webglcontextlost', recoverGraphics, { capture: true, once: true });
  firstTouch.then(() => sessionStorage.removeItem(RELOADED)).catch(() => {});
}

function recoverGraphics() {
  // A phone takes the context from a hidden page, and would take the next one too.
  if (document.hidden) document.addEventListener('visibilitychange', recoverGraphics, { once: true });
  else if (claimReload()) location.reload();
  else showFailure('lost-graphics');
}

/** Allows one reload between touches, so that a device that always loses the context does not loop. */
function claimReload() {
  try {
    if (sessionStorage.getItem(RELOADED)) return false;
    sessionStorage.setItem(RELOADED, 'yes');
    return true;
  } catch {
    return false;
  }
}
