// Opens the game's WebGL context, since the engine has no settings for it.
import { quickerShaders } from './shaders.js';

/** The engine turns on every extension that there is, and each makes it wait for the GPU. */
const WANTED_EXTENSIONS = [
  'EXT_texture_filter_anisotropic', 'WEBGL_lose_context',
  // For a designer's picture whose options ask for compression.
  'EXT_texture_compression_rgtc', 'WEBGL_compressed_texture_s3tc',
  // For the targets of the engine's own pipeline, which a quick build still makes.
  'EXT_color_buffer_float',
];

/** The canvas for the engine, which then gets this context. None if the browser refuses one. */
export function openCanvas() {
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(innerWidth * devicePixelRatio);
  canvas.height = Math.round(innerHeight * devicePixelRatio);
  // Or the browser would composite it under the splash. canvas.js shows it.
  canvas.style.visibility = 'hidden';
  const context = canvas.getContext('webgl2', {
    alpha: false,
    premultipliedAlpha: false,
    powerPreference: 'high-performance',
    // It nearly doubles the cost of a frame, and on a dense screen its effect is too small to see.
    antialias: devicePixelRatio < 2,
    // The game draws only what has changed: see game/src/draw/painter.rs.
    preserveDrawingBuffer: true,
  });
  if (!context) return undefined;
  const getExtension = context.getExtension.bind(context);
  Object.assign(context, quickerShaders(context), {
    getExtension: (/** @type {string} */ name) => (WANTED_EXTENSIONS.includes(name) ? getExtension(name) : null),
  });
  return document.body.appendChild(canvas);
}
