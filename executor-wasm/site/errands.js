// Carries text between the game and the share sheet, the clipboard, a file or a printer.
import { element } from './dom.js';
import { printDocument } from './printout.js';

/** @import { NewsQueue } from './news.js' */
/** @import { Host, News } from './quintet.js' */

/** A browser may read a download only after asking the player about it. */
const DOWNLOAD_LIFE_MS = 60_000;

/**
 * @param {NewsQueue} news Gets each answer.
 * @returns {Pick<Host, 'share' | 'copy' | 'paste' | 'saveFile' | 'openFile' | 'print'>}
 */
export function errands(news) {
  /** @param {() => Promise<News>} errand It throws if the browser refuses it, or lacks the means. */
  const run = errand => errand().then(answer => news.post(answer), () => news.post({ kind: 'refused' }));

  /** @param {string} text */
  const copy = text => run(async () => {
    await navigator.clipboard.writeText(text);
    return { kind: 'copied' };
  });

  return {
    async share(text) {
      try {
        await navigator.share({ text });
      } catch (error) {
        // The player may have closed the sheet. Otherwise there is none, or it was refused.
        if (!(error instanceof DOMException && error.name === 'AbortError')) copy(text);
      }
    },
    copy,
    paste: () => run(async () => ({ kind: 'pasted', text: await navigator.clipboard.readText() })),
    saveFile: (name, text) => run(async () => {
      offerDownload(name, text);
      return { kind: 'saved' };
    }),
    openFile: mostBytes => chooseFile(file => run(async () => (
      { kind: 'opened', bytes: new Uint8Array(await file.slice(0, mostBytes).arrayBuffer()) }
    ))),
    print: html => printDocument(html).catch(() => news.post({ kind: 'refused' })),
  };
}

/**
 * @param {string} name
 * @param {string} text
 */
function offerDownload(name, text) {
  // With this type no browser adds an ending of its own to the name.
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}

/** @param {(file: File) => void} onChoice Not called if the player cancels. */
function chooseFile(onChoice) {
  const input = /** @type {HTMLInputElement} */ (element('#file'));
  // Otherwise choosing the same file again would be no change.
  input.value = '';
  input.onchange = () => input.files?.[0] && onChoice(input.files[0]);
  input.click();
}
