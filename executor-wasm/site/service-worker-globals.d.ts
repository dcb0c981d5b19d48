/** What `cargo xtask web` writes into service-worker.js: see xtask/src/web/release.rs. */
declare const __RELEASE__: {
  /** As in `releases/0123456789abcdef/`. */
  folder: string;
  /** The text of index.html. */
  page: string;
  /** The SHA-256 of every other file, by its path in the site. */
  files: Record<string, string>;
};

/** What a page tells the worker. */
interface Wish {
  /** The address of the folder that the page runs from. */
  release: string;
  /** The addresses of the files to store. */
  keep: string[] | 'everything';
}
