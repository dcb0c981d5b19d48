// Tells the game what the keys mean, as game/src/platform/key.rs does for a window.
import { hasFailed } from './splash.js';

/** @import { NewsQueue } from './news.js' */

/** Tab is left to the browser, which moves the focus through the mirror. */
const NAMED = new Map([
  ['ArrowUp', 'up'],
  ['ArrowRight', 'right'],
  ['ArrowDown', 'down'],
  ['ArrowLeft', 'left'],
  ['Enter', 'press'],
  [' ', 'press'],
  ['Escape', 'back'],
]);

/** These act once, however long they are held down. */
const UNREPEATED = ['press', 'back', 'hint'];

/** @param {NewsQueue} news */
export function passOnKeys(news) {
  addEventListener('keydown', event => {
    const meaning = meaningOf(event);
    if (!meaning || hasFailed() || (isTyping(event) && meaning !== 'back')) return;
    event.preventDefault();
    if (!(event.repeat && UNREPEATED.includes(meaning))) news.post({ kind: 'key', text: meaning });
  }, { capture: true });

  // Unlike reading the clipboard on Ctrl+V, this needs no permission.
  addEventListener('paste', event => {
    if (hasFailed() || isTyping(event)) return;
    event.preventDefault();
    news.post({ kind: 'pasted', text: event.clipboardData?.getData('text/plain') ?? '' });
  });
}

/** @param {Event} event */
function isTyping({ target }) {
  return target instanceof HTMLTextAreaElement;
}

/** @param {KeyboardEvent} event */
function meaningOf(event) {
  if (event.altKey || event.isComposing) return undefined;
  const letter = letterOf(event);
  if (!event.ctrlKey && !event.metaKey) return letter === 'h' ? 'hint' : NAMED.get(event.key);
  if (letter === 'z') return event.shiftKey ? 'redo' : 'undo';
  return letter === 'y' ? 'redo' : undefined;
}

/**
 * A layout with no Latin letters goes by where they would be.
 *
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code }) {
  return (/^\p{ASCII}*$/u.test(key) ? key : code.replace(/^Key/, '')).toLowerCase();
}
