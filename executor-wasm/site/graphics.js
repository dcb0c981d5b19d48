// Saves work in the engine's use of WebGL, for which it has no settings.

const EMPTY_SHADER = '#version 300 es\nvoid main() {}';
/** What is known of a hollow program. Asking WebGL would wait for each to be compiled. */
const ANSWERS = {
  getShaderParameter: () => true,
  getShaderInfoLog: () => '',
  getProgramParameter: () => true,
  getProgramInfoLog: () => '',
  getUniformLocation: () => null,
  getUniformBlockIndex: () => WebGL2RenderingContext.INVALID_INDEX,
};
const PAINTING = /** @type {const} */ ([
  'blitFramebuffer', 'clear', 'clearBufferfi', 'clearBufferfv', 'clearBufferiv', 'clearBufferuiv',
  'drawElements', 'drawElementsInstanced',
]);

/** It nearly doubles the cost of a frame, and there its effect is too small to see. */
export function skipMultisamplingOnDenseScreens() {
  const { getContext } = HTMLCanvasElement.prototype;
  Object.assign(HTMLCanvasElement.prototype, {
    /** @param {string} kind @param {object} options */
    getContext(kind, options) {
      return Reflect.apply(getContext, this, [kind, { ...options, antialias: devicePixelRatio < 2 }]);
    },
  });
}

/**
 * Starts the engine with its deferred pipeline hollowed out, since the game throws that picture
 * away (see game/src/draw/pass.rs). Its programs are those that the engine makes as it starts:
 * the game's own come later, from their materials. Its targets are all but the window.
 * tests/graphics.test.js fails if an engine changes either of those.
 *
 * @template T
 * @param {() => T} start
 */
export function withoutDeferredPipeline(start) {
  const GL = WebGL2RenderingContext.prototype;
  const { bindFramebuffer, shaderSource } = GL;
  let isOffScreen = false;

  GL.bindFramebuffer = function (target, framebuffer) {
    if (target !== this.READ_FRAMEBUFFER) isOffScreen = Boolean(framebuffer);
    bindFramebuffer.call(this, target, framebuffer);
  };
  for (const name of PAINTING) {
    const paint = GL[name];
    /** @param {unknown[]} args */
    GL[name] = function (...args) {
      if (!isOffScreen) Reflect.apply(paint, this, args);
    };
  }

  GL.shaderSource = function (shader) {
    shaderSource.call(this, shader, EMPTY_SHADER);
  };
  const questions = Object.fromEntries(Object.keys(ANSWERS).map(name => [name, Reflect.get(GL, name)]));
  Object.assign(GL, ANSWERS);
  try {
    return start();
  } finally {
    Object.assign(GL, questions, { shaderSource });
  }
}
