// A static web server on loopback, for the browser tests and the benchmark.
import { once } from 'node:events';
import { readFile, stat } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, resolve, sep } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';

/** @import { ServerResponse } from 'node:http' */

/** @type {Record<string, string>} */
const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.ogg': 'audio/ogg',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
};

/**
 * @typedef {object} Site
 * @property {string} url Where the folder is served, ending in a slash.
 * @property {Map<string, number>} served The absolute path of each file sent, and the `Date.now()`
 *   of its first request.
 * @property {string[]} sent The address of each file sent, as often as it was sent.
 * @property {() => number} takeBytes The bytes of the files sent since the last call.
 * @property {() => void} close Stops the server and drops its connections.
 */

/**
 * @typedef {object} Options
 * @property {string} [prefix] With one such as `games/quintet`, the site stands in that sub-folder
 *   of the host and every address outside it is a 404.
 * @property {string} [cacheControl]
 * @property {boolean} [brotli] Whether it compresses what it sends.
 * @property {(address: string, response: ServerResponse) => unknown} [intercept] Sees each request
 *   first. It may delay it, or answer it and return true.
 */

/**
 * Serves the folder `root` on a free port.
 *
 * @param {string} root
 * @param {Options} [options]
 * @returns {Promise<Site>}
 */
export async function serve(root, { prefix = '', cacheControl = 'no-cache', brotli = false, intercept } = {}) {
  const folder = resolve(root);
  const base = ['', ...prefix.split('/').filter(Boolean), ''].join('/');
  /** @type {Site['served']} */
  const served = new Map();
  /** @type {Site['sent']} */
  const sent = [];
  let bytes = 0;

  const server = createServer(async (request, response) => {
    const address = request.url ?? '/';
    if (await intercept?.(address, response) === true) return;
    try {
      const file = locate(folder, base, address);
      // As on a real host, a browser that already has the file is not sent it again.
      const { size, mtimeMs } = await stat(file);
      const etag = `"${size}-${mtimeMs}"`;
      if (request.headers['if-none-match'] === etag) {
        response.writeHead(304).end();
        return;
      }
      const body = brotli ? await compressed(file) : await readFile(file);
      bytes += body.length;
      if (!served.has(file)) served.set(file, Date.now());
      sent.push(address);
      response.writeHead(200, {
        'content-type': TYPES[extname(file)] ?? 'application/octet-stream',
        'content-length': body.length,
        'cache-control': cacheControl,
        etag,
        ...(brotli && { 'content-encoding': 'br' }),
      });
      response.end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  const takeBytes = () => {
    const taken = bytes;
    bytes = 0;
    return taken;
  };
  return { url: `http://127.0.0.1:${port}${base}`, served, sent, takeBytes, close };
}

/** @type {Map<string, Buffer>} The module takes seconds. */
const compressions = new Map();

/** @param {string} file */
async function compressed(file) {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
  const body = compressions.get(file) ?? brotliCompressSync(await readFile(file), { params });
  compressions.set(file, body);
  return body;
}

/**
 * The file that `address` names. Throws if it lies outside the site.
 *
 * @param {string} folder
 * @param {string} base
 * @param {string} address
 */
function locate(folder, base, address) {
  const path = decodeURIComponent(new URL(address, 'http://localhost').pathname);
  const file = join(folder, path.slice(base.length), path.endsWith('/') ? 'index.html' : '');
  if (!path.startsWith(base) || !file.startsWith(folder + sep)) {
    throw new Error(`${address} is outside the site`);
  }
  return file;
}
