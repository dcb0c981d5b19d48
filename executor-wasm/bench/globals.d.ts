/** In a page that ran `trackTextures`: the size of all its live textures and renderbuffers. */
declare var textureBytes: () => number;
