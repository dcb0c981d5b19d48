/** In a page that ran `trackTextures`: the size of all its live textures and renderbuffers. */
declare var textureBytes: () => number;

/** In a page that ran `watchAnswers`: the milliseconds from touches to their answers. */
declare var answers: { frames: number[], sounds: number[] };

/** In a page that ran `trackMemory`: the size of the game's own memory, and its live WebGL buffers. */
declare var memoryInUse: () => { heapMb: number, buffers: number };
