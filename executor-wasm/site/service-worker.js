// Keeps one release for offline play, in a cache named after the release's folder.
//
// This is a classic script, since not every browser with WebGL 2 runs a module as a worker.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const release = __RELEASE__;

const SITE = worker.registration.scope;
const RELEASES = `${SITE}releases/`;
const FOLDER = SITE + release.folder;
/** The SHA-256 of each file, by its address. */
const DIGESTS = new Map(Object.entries(release.files).map(([path, digest]) => [new URL(path, SITE).href, digest]));

/** Leaves connections free for what the game is waiting for. */
const DOWNLOADS_AT_ONCE = 4;

/**
 * Lets the game and `keep` share one download of a file.
 *
 * @type {Map<string, Promise<Response>>}
 */
const arriving = new Map();

/** Wishes are granted in turn, so that each tries again whatever failed in the one before. */
let lastWish = Promise.resolve();

worker.addEventListener('install', event => event.waitUntil(install()));
worker.addEventListener('activate', event => event.waitUntil(takeOver()));
worker.addEventListener('message', event => {
  const grantThis = () => grant(event.data);
  lastWish = lastWish.then(grantThis, grantThis);
  event.waitUntil(lastWish);
});
worker.addEventListener('fetch', event => {
  const { request } = event;
  if (request.method !== 'GET') return;
  if (request.mode === 'navigate' && isPage(request.url)) event.respondWith(page(request));
  else if (DIGESTS.has(request.url)) event.respondWith(file(request.url));
  else if (request.url.startsWith(RELEASES)) event.respondWith(fileOfAnotherRelease(request));
});

async function install() {
  // One release replaces another only once all of it is here. A failure leaves the old in charge.
  if (worker.registration.active) await keep([...DIGESTS.keys()]);
  // Open tabs need not close first: they ask for their own release's addresses.
  await worker.skipWaiting();
}

async function takeOver() {
  await worker.clients.claim();
  if (!(await isWhole())) return;
  for (const tab of await openTabs()) tab.postMessage(FOLDER);
}

/** @param {Wish} wish */
async function grant(wish) {
  if (wish.release === FOLDER) await dropOtherReleases();
  try {
    await keep(wish.keep === 'everything' ? [...DIGESTS.keys()] : wish.keep.filter(url => DIGESTS.has(url)));
  } catch (error) {
    console.warn('Quintet is not ready for offline play:', error);
    // The host may have moved on to another release. With no connection, the page asks again.
    await worker.registration.update().catch(() => {});
  }
}

/** @param {Request} request */
async function page(request) {
  const stored = new Response(release.page, { headers: { 'content-type': 'text/html; charset=utf-8' } });
  // The host may no longer have the files that are missing here, so its page comes first.
  return (await isWhole()) ? stored : fetch(request).catch(() => stored);
}

/** @param {string} url */
async function file(url) {
  const known = await lookUp(url, FOLDER);
  if (known) return known;
  const arrival = arriving.get(url) ?? store(url).finally(() => arriving.delete(url));
  arriving.set(url, arrival);
  return (await arrival).clone();
}

/** @param {Request} request */
async function fileOfAnotherRelease(request) {
  return (await lookUp(request.url)) ?? fetch(request);
}

/**
 * Stores those of `urls` that are missing, and fails unless all are stored in the end.
 *
 * @param {string[]} urls
 */
async function keep(urls) {
  const queue = await missing(urls);
  await Promise.allSettled(Array.from({ length: DOWNLOADS_AT_ONCE }, async () => {
    for (let url; (url = queue.pop());) await (await file(url)).arrayBuffer();
  }));
  const absent = await missing(urls);
  if (absent.length > 0) throw new Error(`${absent.length} files could not be stored, such as ${absent.at(-1)}`);
}

/**
 * Takes a file from the cheapest place that has the right bytes.
 *
 * @param {string} url
 */
async function store(url) {
  const sources = [
    ...(await otherReleases()).map(other => () => lookUp(url.replace(FOLDER, other), other)),
    () => (url.endsWith('.wasm') ? unpacked(url.replace(FOLDER, `${FOLDER}packed/`)) : undefined),
    () => fetch(url, { cache: 'force-cache' }),
    () => fetch(url, { cache: 'reload' }),
  ];
  for (const source of sources) {
    const response = await source();
    if (!response?.ok) continue;
    const bytes = await response.arrayBuffer();
    if ((await sha256(bytes)) !== DIGESTS.get(url)) continue;
    const checked = new Response(bytes, { headers: { 'content-type': response.headers.get('content-type') ?? '' } });
    // With storage full, the game still gets its file.
    await caches.open(FOLDER).then(cache => cache.put(url, checked.clone())).catch(console.warn);
    return checked;
  }
  throw new Error(`The host does not have this release's ${url}`);
}

/** @param {string} url */
async function unpacked(url) {
  const response = await fetch(url);
  const module = new Response(response.body?.pipeThrough(new DecompressionStream('gzip')));
  return module.arrayBuffer().then(bytes => new Response(bytes), () => undefined);
}

/** Call this for a tab that runs this release: if it is the only tab, no other release is in use. */
async function dropOtherReleases() {
  const others = await otherReleases();
  if ((await openTabs()).length > 1) return;
  // A worker on its way in is filling one of them.
  if (worker.registration.installing || worker.registration.waiting) return;
  await Promise.all(others.map(name => caches.delete(name)));
}

/** A copy of the site in another folder shares the storage, but not these names. */
async function otherReleases() {
  const names = await caches.keys().catch(() => []);
  return names.filter(name => name.startsWith(RELEASES) && name !== FOLDER);
}

/**
 * Storage that cannot be read counts as empty, so that the game still plays from the network.
 *
 * @param {string} url
 * @param {string} [cacheName]
 */
function lookUp(url, cacheName) {
  return caches.match(url, { cacheName }).catch(() => undefined);
}

function isWhole() {
  return missing([...DIGESTS.keys()]).then(urls => urls.length === 0, () => false);
}

/** @param {string[]} urls */
async function missing(urls) {
  const requests = await (await caches.open(FOLDER)).keys();
  const stored = new Set(requests.map(({ url }) => url));
  return urls.filter(url => !stored.has(url));
}

async function openTabs() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  return tabs.filter(({ url }) => isPage(url));
}

/** @param {string} url */
function isPage(url) {
  return [SITE, `${SITE}index.html`].includes(url.split(/[?#]/)[0]);
}

/** @param {ArrayBuffer} bytes */
async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return Array.from(digest, byte => byte.toString(16).padStart(2, '0')).join('');
}
