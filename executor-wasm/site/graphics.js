// Opens the game's WebGL context, since the engine has no settings for it.
import { extensionsOnDemand } from './extensions.js';
import { quickerShaders } from './shaders.js';

export function addCanvas() {
  const canvas = document.createElement('canvas');
  // Or the browser would composite it under the splash. canvas.js shows it.
  canvas.style.visibility = 'hidden';
  return document.body.appendChild(canvas);
}

/**
 * The engine then gets this context. Says whether the browser has given one.
 *
 * @param {HTMLCanvasElement} canvas
 */
export function openContext(canvas) {
  canvas.width = Math.round(innerWidth * devicePixelRatio);
  canvas.height = Math.round(innerHeight * devicePixelRatio);
  const context = canvas.getContext('webgl2', {
    alpha: false,
    premultipliedAlpha: false,
    powerPreference: 'high-performance',
    // It nearly doubles the cost of a frame, and on a dense screen its effect is too small to see.
    antialias: devicePixelRatio < 2,
    // The game draws only what has changed: see game/src/draw/painter.rs.
    preserveDrawingBuffer: true,
  });
  if (context) Object.assign(context, extensionsOnDemand(context), quickerShaders(context));
  return Boolean(context);
}
