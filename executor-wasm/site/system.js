// What the browser knows of the player's date, languages and wishes.

/** @import { Host } from './quintet.js' */

/**
 * @param {() => void} onChange Called when an answer may have changed.
 * @returns {Pick<Host, 'time' | 'utcOffset' | 'locales' | 'wantsLessMotion' | 'pageAddress'>}
 */
export function watchSystem(onChange) {
  const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');
  // The game asks on every frame, and `matches` is slow to read.
  let wantsLessMotion = lessMotion.matches;
  lessMotion.addEventListener('change', ({ matches }) => {
    wantsLessMotion = matches;
    onChange();
  });
  // A tab may come back on another day.
  document.addEventListener('visibilitychange', () => document.hidden || onChange());

  return {
    time: () => new Date().getTime() / 1000,
    utcOffset: () => -60 * new Date().getTimezoneOffset(),
    locales: () => [...navigator.languages],
    wantsLessMotion: () => wantsLessMotion,
    pageAddress: () => location.href.split('#')[0],
  };
}
