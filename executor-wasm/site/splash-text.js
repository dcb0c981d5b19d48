// The page's own sentences, for when the game cannot speak. The English is in index.html.

/** @typedef {'loading' | 'retry' | 'no-webgl' | 'failed' | 'lost-graphics'} Sentence */

/** @type {Record<string, Record<Sentence, string>>} */
const TRANSLATIONS = {/* The build fills this in, from data/shell/text. */};

/**
 * Puts `sentence` on `node` in the player's language, unless that is English.
 *
 * @param {HTMLElement} node
 * @param {Sentence} sentence
 * @param {'textContent' | 'ariaLabel'} property
 */
export function translate(node, sentence, property = 'textContent') {
  const language = [chosenLanguage(), ...navigator.languages]
    .map(tag => String(tag).split('-')[0].toLowerCase())
    .find(code => Object.hasOwn(TRANSLATIONS, code) && sentence in TRANSLATIONS[code]);
  if (!language || language === 'en') return;
  node.lang = language;
  node[property] = TRANSLATIONS[language][sentence];
}

/** @returns {unknown} Whatever the settings hold, if storage is open and they can be read. */
function chosenLanguage() {
  try {
    return JSON.parse(localStorage.getItem('quintet/settings') ?? '{}').language;
  } catch {
    return undefined;
  }
}
