// Tells a screen reader where the player is and what has just happened.
import { element } from './dom.js';

/** @import { Mirror, MirrorElement } from './quintet.js' */

const GAME = document.title;

/** A heading is the name of its dialog, and a deletion is a word already found. */
const UNREAD = ['deletion', 'heading', 'timer'];

/** News comes after the focus, and after the burst of changes in which Orca would drop it. */
const PAUSE_MS = 250;

let announced = 0;
let isArriving = true;
/** @type {{ dialog?: string, words: string[] }} What the open dialog said when it was last read. */
let read = { words: [] };

/** @param {Mirror} mirror */
export function narrate(mirror) {
  const { language, title, announcement: [count, text] } = mirror;
  const page = document.documentElement;
  if (language && page.lang !== language) page.lang = language;

  const heading = element('#heading');
  if (title && heading.textContent !== title) {
    Object.assign(heading, { textContent: title, hidden: false });
    document.title = title === GAME ? GAME : `${title} · ${GAME}`;
  }

  const news = [...arrival(mirror), ...dialogNews(mirror), ...(count === announced ? [] : [text])];
  announced = count;
  if (news.length > 0) {
    // A new element is spoken even if it has the same words as the last.
    const line = Object.assign(document.createElement('div'), { textContent: news.join('. ') });
    setTimeout(() => element('#announcer').replaceChildren(line), PAUSE_MS);
  }
}

/**
 * The words on screen that the focus never comes to.
 *
 * @param {MirrorElement[]} elements
 */
function prose(elements) {
  const controls = new Set(elements.filter(({ tabindex }) => tabindex !== null).map(({ label }) => label));
  return elements
    .filter(({ label, aria, role }) => !controls.has(label) && !aria.hidden && !UNREAD.includes(role))
    .map(({ label }) => label.replace(/\.$/, ''));
}

/**
 * A board's read-outs and goal, as it opens.
 *
 * @param {Mirror} mirror
 */
function arrival({ data, elements }) {
  const wasArriving = isArriving;
  isArriving = 'busy' in data;
  // The game announces a result itself.
  if (!wasArriving || data.phase !== 'playing' || data.screen === 'hub') return [];
  const words = prose(elements.filter(({ role }) => role !== 'img'));
  // A read-out such as "Level 1" repeats its caption, "LEVEL".
  const isCaption = (/** @type {string} */ text, /** @type {number} */ index) => (
    elements.some(({ role, label }) => role === 'status' && label === words[index + 1] && text === text.toUpperCase())
  );
  return words.filter((text, index) => !isCaption(text, index));
}

/**
 * A dialog's words, as it opens and whenever they change.
 *
 * @param {Mirror} mirror
 */
function dialogNews({ data: { dialog }, elements }) {
  const isSame = dialog !== undefined && dialog === read.dialog;
  // The remarks on a list of words wait until the typing is over.
  if (isSame && document.activeElement instanceof HTMLTextAreaElement) return [];
  const before = read.words;
  read = { dialog, words: dialog ? prose(elements) : [] };
  return isSame && read.words.join() === before.join() ? [] : read.words;
}
