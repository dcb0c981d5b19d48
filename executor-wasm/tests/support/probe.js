/**
 * Fills `window.probe` with every animation frame that draws and every vibration.
 *
 * This runs in the page, before the page's own scripts, so it can use nothing outside its body.
 */
export function installProbe() {
  window.probe = { frames: [], vibrations: [], wait: false };

  let draws = 0;
  /** @type {WebGL2RenderingContext} */
  let gl;
  // A test may have taken WebGL 2 away, to see what the page says without it.
  const methods = window.WebGL2RenderingContext?.prototype ?? {};
  for (const name of /** @type {const} */ ([
    'drawArrays', 'drawArraysInstanced', 'drawElements', 'drawElementsInstanced', 'drawRangeElements',
  ])) {
    const draw = methods[name];
    /** @param {unknown[]} args */
    methods[name] = function (...args) {
      draws++;
      gl = this;
      Reflect.apply(draw, this, args);
    };
  }

  const requestFrame = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = callback => requestFrame(time => {
    const start = performance.now();
    draws = 0;
    callback(time);
    if (draws === 0) return;
    const script = performance.now() - start;
    // Reading a pixel waits for the rasteriser, so `total` covers the whole frame.
    if (probe.wait) gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    probe.frames.push({ at: Date.now(), draws, script, total: performance.now() - start });
    probe.onFrame?.(gl);
  });

  navigator.vibrate = pattern => {
    probe.vibrations.push(pattern);
    return true;
  };
}
