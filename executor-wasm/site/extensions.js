// The engine turns on every WebGL extension as it starts, and each makes it wait for the GPU.

/** Each is turned on by the first call that needs it. */
const NEEDS = /** @type {const} */ ([
  // For a designer's picture whose options ask for compression.
  ['compressedTexImage2D', ['EXT_texture_compression_rgtc', 'WEBGL_compressed_texture_s3tc']],
  // For the targets of the engine's own pipeline, which a quick build still makes.
  ['createFramebuffer', ['EXT_color_buffer_float']],
]);

/** Its extension sharpens only a picture that is seen at a slant. */
const TEXTURE_MAX_ANISOTROPY = 0x84fe;

/**
 * @param {WebGL2RenderingContext} context
 * @returns {Partial<WebGL2RenderingContext>} The methods to use in place of its own.
 */
export function extensionsOnDemand(context) {
  const { getExtension, samplerParameterf } = context;
  const needy = NEEDS.map(([name, extensions]) => {
    const method = context[name];
    return [name, (/** @type {unknown[]} */ ...args) => {
      for (const extension of extensions) Reflect.apply(getExtension, context, [extension]);
      return Reflect.apply(method, context, args);
    }];
  });
  return {
    ...Object.fromEntries(needy),
    getSupportedExtensions: () => [],
    // This one asks nothing of the GPU, and lets a test take the context away.
    getExtension: (/** @type {string} */ name) => (name === 'WEBGL_lose_context' ? Reflect.apply(getExtension, context, [name]) : null),
    samplerParameterf(sampler, name, value) {
      if (name !== TEXTURE_MAX_ANISOTROPY) samplerParameterf.call(context, sampler, name, value);
    },
  };
}
