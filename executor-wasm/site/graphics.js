// Saves work in the engine's use of WebGL, for which it has no settings.

const EMPTY_SHADER = '#version 300 es\nvoid main() {}';

export function hasWebGl2() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
  return canvas.getContext('webgl2', { antialias: false, depth: false }) !== null;
}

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
 * Starts the engine with its deferred pipeline hollowed out. The game throws that picture away
 * (see game/src/shell/draw/pass.rs), so its programs need be neither compiled nor drawn with. They
 * are those that the engine makes as it starts: the game's own come later, from their materials.
 *
 * @template T
 * @param {() => T} start
 */
export function withoutDeferredPipeline(start) {
  const GL = WebGL2RenderingContext.prototype;
  const { shaderSource, linkProgram, useProgram } = GL;
  const hollow = new WeakSet();
  let isHollow = false;

  GL.useProgram = function (program) {
    isHollow = program !== null && hollow.has(program);
    useProgram.call(this, program);
  };
  for (const name of /** @type {const} */ (['drawElements', 'drawElementsInstanced'])) {
    const draw = GL[name];
    /** @param {unknown[]} args */
    GL[name] = function (...args) {
      if (!isHollow) Reflect.apply(draw, this, args);
    };
  }

  GL.shaderSource = function (shader) {
    shaderSource.call(this, shader, EMPTY_SHADER);
  };
  GL.linkProgram = function (program) {
    hollow.add(program);
    linkProgram.call(this, program);
  };
  try {
    return start();
  } finally {
    Object.assign(GL, { shaderSource, linkProgram });
  }
}
