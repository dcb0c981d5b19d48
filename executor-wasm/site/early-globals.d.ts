/**
 * Filled in by the build: the release's folder, the length of its module, and the addresses that the
 * hub, each puzzle and each of its boards opens with. See xtask/src/web/archives.rs.
 */
declare const __OPENING__: { folder: string; bytes: number; first: Record<string, string[]> };

interface Window {
  /** What early.js has begun. */
  early: {
    cache: RequestCache;
    download: AbortController;
    /** The puzzle that the address names, or `hub`. */
    screen: string;
    /** What it opens with, by address. */
    files: Map<string, Promise<Response>>;
    /** The share of the module that has come. */
    arrived: number;
    onProgress?: () => void;
    /** Missing in a browser too old for WebGL 2. */
    module?: Promise<{ compiled: WebAssembly.Module; copy: () => Response }>;
  };
}
