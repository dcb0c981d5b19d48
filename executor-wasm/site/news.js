// What has happened on the page, kept in order until the game takes it.

/** @import { News } from './quintet.js' */

export class NewsQueue {
  /** @type {News[]} */
  #waiting = [];
  #onPost;

  /** @param {() => void} onPost Called when there is news to take. */
  constructor(onPost) {
    this.#onPost = onPost;
  }

  /** @param {News} news */
  post(news) {
    this.#waiting.push(news);
    this.#onPost();
  }

  take() {
    return this.#waiting.shift();
  }

  /** @param {News['kind']} kind */
  has(kind) {
    return this.#waiting.some(news => news.kind === kind);
  }
}
