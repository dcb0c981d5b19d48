// Tells a screen reader where the player is and what has just happened.
import { element } from './dom.js';

/** @import { Mirror } from './quintet.js' */

const GAME = document.title;

let announced = 0;

/** @param {Mirror} mirror */
export function narrate({ language, title, announcement: [count, text] }) {
  const page = document.documentElement;
  if (language && page.lang !== language) page.lang = language;

  const heading = element('#heading');
  if (title && heading.textContent !== title) {
    Object.assign(heading, { textContent: title, hidden: false });
    document.title = title === GAME ? GAME : `${title} · ${GAME}`;
  }

  if (count !== announced) {
    announced = count;
    // A new element is spoken even if it has the same words as the last.
    element('#announcer').replaceChildren(Object.assign(document.createElement('div'), { textContent: text }));
  }
}
