// Keeps the saves in `localStorage`, for as long as the browser will.

/** @import { NewsQueue } from './news.js' */
/** @import { Host } from './quintet.js' */

const PREFIX = 'quintet/';

/**
 * @param {NewsQueue} news Is told when another tab has saved.
 * @returns {Pick<Host, 'load' | 'store' | 'persist' | 'isAtRisk'>}
 */
export function storage(news) {
  addEventListener('storage', ({ key }) => {
    if (key?.startsWith(PREFIX) && !news.has('stored')) news.post({ kind: 'stored' });
  });

  return {
    load: name => localStorage.getItem(PREFIX + name),
    store: (name, text) => localStorage.setItem(PREFIX + name, text),
    // Plain HTTP has no `navigator.storage`.
    persist: () => void navigator.storage?.persist?.().catch(() => {}),
    isAtRisk: () => isWebKit() && !matchMedia('(display-mode: standalone)').matches,
  };
}

/** Safari, and every browser on iOS. No feature tells of their limit of seven days. */
function isWebKit() {
  return /AppleWebKit/.test(navigator.userAgent) && !/Chrom(e|ium)\/|Android/.test(navigator.userAgent);
}
