/**
 * Defines `window.textureBytes()`, by watching WebGL 2 allocate textures and renderbuffers. The
 * canvas's own buffers are the browser's, and are not counted.
 *
 * This runs in the page, before the page's own scripts, so it can use nothing outside its body.
 */
export function trackTextures() {
  const GL = WebGL2RenderingContext;

  /** Internal formats by the bytes in a texel. A 24-bit depth is stored in 32. */
  const FORMATS = {
    1: 'ALPHA LUMINANCE R8 R8_SNORM R8I R8UI STENCIL_INDEX8',
    2: 'LUMINANCE_ALPHA R16F R16I R16UI RG8 RG8_SNORM RG8I RG8UI RGB565 RGB5_A1 RGBA4 '
      + 'DEPTH_COMPONENT16',
    3: 'RGB RGB8 RGB8_SNORM RGB8I RGB8UI SRGB8',
    4: 'RGBA RGBA8 RGBA8_SNORM RGBA8I RGBA8UI SRGB8_ALPHA8 R32F R32I R32UI RG16F RG16I RG16UI '
      + 'RGB10_A2 RGB10_A2UI R11F_G11F_B10F RGB9_E5 '
      + 'DEPTH_COMPONENT24 DEPTH_COMPONENT32F DEPTH_STENCIL DEPTH24_STENCIL8',
    6: 'RGB16F RGB16I RGB16UI',
    8: 'RGBA16F RGBA16I RGBA16UI RG32F RG32I RG32UI DEPTH32F_STENCIL8',
    12: 'RGB32F RGB32I RGB32UI',
    16: 'RGBA32F RGBA32I RGBA32UI',
  };
  /** @type {Map<number, number>} */
  const texelBytes = new Map(Object.entries(FORMATS).flatMap(([bytes, names]) =>
    names.split(' ').map(name => [Reflect.get(GL, name), Number(bytes)])));

  /** @type {Record<number, number>} */
  const BINDINGS = {
    [GL.RENDERBUFFER]: GL.RENDERBUFFER_BINDING,
    [GL.TEXTURE_2D]: GL.TEXTURE_BINDING_2D,
    [GL.TEXTURE_2D_ARRAY]: GL.TEXTURE_BINDING_2D_ARRAY,
    [GL.TEXTURE_3D]: GL.TEXTURE_BINDING_3D,
  };

  /** @typedef {{ format: number, width: number, height: number, depth: number }} Image */
  /**
   * The images of each live object, by target (a cube map has six) and mip level.
   *
   * @type {Map<object, Map<string, Image>>}
   */
  const live = new Map();

  /**
   * The images of the object that is bound to `target`.
   *
   * @param {WebGL2RenderingContext} gl
   * @param {number} target
   */
  function imagesAt(gl, target) {
    const object = gl.getParameter(BINDINGS[target] ?? GL.TEXTURE_BINDING_CUBE_MAP);
    /** @type {Map<string, Image>} */
    const images = live.get(object) ?? new Map();
    if (object) live.set(object, images);
    return images;
  }

  /**
   * Notes the first `levels` mip levels of each face, or as many as there are down to one texel.
   *
   * @param {WebGL2RenderingContext} gl
   * @param {number} target
   * @param {number} levels
   * @param {Image} image
   */
  function noteLevels(gl, target, levels, image) {
    const faces = target === GL.TEXTURE_CUBE_MAP
      ? [0, 1, 2, 3, 4, 5].map(face => GL.TEXTURE_CUBE_MAP_POSITIVE_X + face)
      : [target];
    const volume = target === GL.TEXTURE_3D;
    const longest = Math.max(image.width, image.height, volume ? image.depth : 1);
    for (let level = 0; level < levels && longest >> level > 0; level++) {
      const [width, height, depth] = [image.width, image.height, image.depth]
        .map(side => Math.max(1, side >> level));
      const mip = { format: image.format, width, height, depth: volume ? depth : image.depth };
      for (const face of faces) imagesAt(gl, target).set(`${face}/${level}`, mip);
    }
  }

  /** @type {Record<string, (gl: WebGL2RenderingContext, ...args: any[]) => void>} */
  const watchers = {
    texImage2D(gl, target, level, format, ...rest) {
      // The short form takes its size from an image, a canvas or a bitmap.
      const [width, height] = rest.length === 3 ? [rest[2].width, rest[2].height] : rest;
      imagesAt(gl, target).set(`${target}/${level}`, { format, width, height, depth: 1 });
    },
    texImage3D(gl, target, level, format, width, height, depth) {
      imagesAt(gl, target).set(`${target}/${level}`, { format, width, height, depth });
    },
    texStorage2D(gl, target, levels, format, width, height) {
      noteLevels(gl, target, levels, { format, width, height, depth: 1 });
    },
    texStorage3D(gl, target, levels, format, width, height, depth) {
      noteLevels(gl, target, levels, { format, width, height, depth });
    },
    generateMipmap(gl, target) {
      const [base] = imagesAt(gl, target).values();
      if (base) noteLevels(gl, target, Infinity, base);
    },
    renderbufferStorage(gl, target, format, width, height) {
      noteLevels(gl, target, 1, { format, width, height, depth: 1 });
    },
    renderbufferStorageMultisample(gl, target, samples, format, width, height) {
      noteLevels(gl, target, 1, { format, width, height, depth: Math.max(1, samples) });
    },
    deleteTexture: (_, texture) => live.delete(texture),
    deleteRenderbuffer: (_, renderbuffer) => live.delete(renderbuffer),
  };
  // A compressed format is not in the table, so using one is an error rather than a low count.
  watchers.compressedTexImage2D = watchers.texImage2D;

  for (const [name, watch] of Object.entries(watchers)) {
    Reflect.set(GL.prototype, name, new Proxy(Reflect.get(GL.prototype, name), {
      apply(method, gl, args) {
        watch(gl, ...args);
        return Reflect.apply(method, gl, args);
      },
    }));
  }

  window.textureBytes = () => {
    let total = 0;
    for (const images of live.values()) {
      for (const { format, width, height, depth } of images.values()) {
        const bytes = texelBytes.get(format);
        if (!bytes) throw new Error(`Add the format 0x${format.toString(16)} to textures.js`);
        total += bytes * width * height * depth;
      }
    }
    return total;
  };
}
