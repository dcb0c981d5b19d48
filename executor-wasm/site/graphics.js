// Chooses the WebGL options for which the engine has no settings.

export function chooseContextOptions() {
  const { getContext } = HTMLCanvasElement.prototype;
  Object.assign(HTMLCanvasElement.prototype, {
    /** @param {string} kind @param {object} options */
    getContext(kind, options) {
      return Reflect.apply(getContext, this, [kind, {
        ...options,
        // It nearly doubles the cost of a frame, and on a dense screen its effect is too small to see.
        antialias: devicePixelRatio < 2,
        // The game draws only what has changed: see game/src/draw/painter.rs.
        preserveDrawingBuffer: true,
      }]);
    },
  });
}
