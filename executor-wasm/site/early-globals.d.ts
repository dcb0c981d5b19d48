/** Filled in by the build: the release's folder, and the length of its module. */
declare const __MODULE__: { folder: string; bytes: number };

interface Window {
  /** What early.js has begun. */
  early: {
    cache: RequestCache;
    download: AbortController;
    /** The share of the module that has come. */
    arrived: number;
    onProgress?: () => void;
    /** Missing in a browser too old for WebGL 2. */
    module?: Promise<{ compiled: WebAssembly.Module; copy: () => Response }>;
  };
}
