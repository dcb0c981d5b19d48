// Stands in the page's head, so that the module and the first files are on their way at once.
// It is a classic script, and hands its work to main.js as `window.early`.
(() => {
  const { folder, bytes, first } = __OPENING__;
  const address = `${folder}quintet_bg.wasm`;
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
  // A retry is a reload, and must get past an error or a half-uploaded file in the HTTP cache.
  const cache = arrival?.type === 'reload' ? 'no-cache' : 'default';
  const download = new AbortController();
  const parsed = new Promise(resolve => document.addEventListener('readystatechange', resolve, { once: true }));

  /** @param {string} file */
  async function body(file) {
    const response = await fetch(file, { cache, signal: download.signal });
    if (!response.ok || !response.body) throw new Error(`${file}: HTTP ${response.status}`);
    return { stream: response.body, encoding: response.headers.get('content-encoding') };
  }

  /** Chromium says so at once. In other browsers the page's sizes tell, when all of it has come. */
  async function isPageCompressed() {
    if (arrival && 'contentEncoding' in arrival) return Boolean(arrival.contentEncoding);
    await parsed;
    return arrival?.encodedBodySize < arrival?.decodedBodySize;
  }

  /** The host's own compression is the better, but there may be none. */
  async function source() {
    // Only a page that has a worker has anything stored, and opening the storage takes a while.
    const kept = await (async () => navigator.serviceWorker.controller && caches.match(address))().catch(() => undefined);
    if (kept?.body) return kept.body;
    if (await isPageCompressed()) {
      const { stream, encoding } = await body(address);
      if (encoding) return stream;
      stream.cancel();
    }
    return (await body(`${folder}packed/quintet_bg.wasm`)).stream.pipeThrough(new DecompressionStream('gzip'));
  }

  async function load() {
    /** @type {Uint8Array<ArrayBuffer>[]} */
    const chunks = [];
    const counter = new TransformStream({
      transform(chunk, stream) {
        early.arrived += chunk.length / bytes;
        early.onProgress?.();
        chunks.push(chunk);
        stream.enqueue(chunk);
      },
    });
    // With this type the browser compiles while it downloads.
    const response = new Response((await source()).pipeThrough(counter), { headers: { 'content-type': 'application/wasm' } });
    const copy = () => new Response(new Blob(chunks.splice(0)), { headers: response.headers });
    return { compiled: await WebAssembly.compileStreaming(response), copy };
  }

  const screen = location.hash.toLowerCase().split(/[#/]+/, 3).find(part => Object.keys(first).includes(part)) ?? 'hub';
  /** @type {Window['early']} */
  const early = window.early = { cache, download, screen, files: new Map(), arrived: 0 };
  if (!('WebGL2RenderingContext' in window)) return;

  early.module = load();
  // The engine learns of each file from the one before, which would cost a round trip apiece.
  const boards = location.hash.split('/').map(part => `${screen}/${part}`);
  for (const file of new Set([screen, ...boards].flatMap(name => first[name] ?? []))) {
    early.files.set(file, fetch(folder + file, { cache }));
  }
  // main.js reports what fails.
  Promise.allSettled([early.module, ...early.files.values()]);
})();
