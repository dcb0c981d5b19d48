// Shortens the engine's wait for each shader.

/** The engine puts its functions for lighting before every shader, which doubles the time to compile it. */
const LIBRARY = /^bool S_SolveQuadraticEq[^]*^\/\/ end of include$/m;
/** All that it defines. */
const LIBRARY_NAME = /\b(S_|Internal_|TPBRContext|TBlendShapeOffsets)/;

/** @param {string} source */
function withoutUnusedLibrary(source) {
  const own = source.replace(LIBRARY, '');
  return LIBRARY_NAME.test(own) ? source : own;
}

/**
 * Each question about a shader waits for the GPU, so only one is put: whether it has linked.
 *
 * @param {WebGL2RenderingContext} context
 * @returns {Partial<WebGL2RenderingContext>} The methods to use in place of its own.
 */
export function quickerShaders(context) {
  const { shaderSource, getProgramInfoLog } = context;
  return {
    shaderSource: (shader, source) => shaderSource.call(context, shader, withoutUnusedLibrary(source)),
    // The code that reports a shader's fault is cut. This way it fails as it is linked, and is logged.
    getShaderParameter: () => true,
    getShaderInfoLog: () => '',
    getProgramInfoLog: program => (
      context.getProgramParameter(program, context.LINK_STATUS) ? '' : getProgramInfoLog.call(context, program)
    ),
  };
}
