// Prints a document in place of the game. It goes in the page itself, because browsers on phones
// print the page around an iframe.

/** The game keeps its size and its focus, which `display: none` would take. */
const IN_PLACE_OF_GAME = `
  #printout { all: initial; display: none; }
  @media print {
    html, body { height: auto; overflow: visible; background: none; }
    body > :not(#printout) { opacity: 0; }
    #printout { display: block; }
  }`;

/** @param {string} html With no script, and its styles in `<style>` elements. */
export async function printDocument(html) {
  // The dialog may block and send events, which the game cannot take in the middle of a frame.
  await new Promise(resolve => setTimeout(resolve));

  const source = new DOMParser().parseFromString(html, 'text/html');
  layOut(source);
  // A phone renders the page again for each choice in its dialog, long after `afterprint`.
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, clear, { capture: true, once: true });

  // A saved PDF is named after the title.
  const title = document.title;
  document.title = source.title;
  try {
    window.print();
  } finally {
    if (document.title === source.title) document.title = title;
  }
}

/** @param {Document} source */
function layOut(source) {
  clear();
  const printout = Object.assign(document.createElement('div'), { id: 'printout', lang: source.documentElement.lang });
  const shadow = printout.attachShadow({ mode: 'open' });
  const styles = [...source.querySelectorAll('style')];
  // Not its whole head, whose security policy would bind the game.
  shadow.append(...styles, source.body);
  const outerStyle = Object.assign(document.createElement('style'), { textContent: IN_PLACE_OF_GAME });
  printout.append(outerStyle);
  document.body.append(printout);

  // `@page` has no effect in a shadow root.
  const rules = styles.flatMap(style => [...style.sheet?.cssRules ?? []]);
  outerStyle.append(...rules.filter(rule => rule instanceof CSSPageRule).map(rule => rule.cssText));
}

function clear() {
  document.querySelector('#printout')?.remove();
}
