/** An animation frame that drew something. Times are in milliseconds. */
interface ProbeFrame {
  /** `Date.now()` at the end of the frame. */
  at: number;
  /** WebGL draw calls. */
  draws: number;
  /** Time spent in the page's callback. */
  script: number;
  /** The same, plus rasterising while `probe.wait` is set. */
  total: number;
}

/** What `probe.js` has seen since the page loaded. */
declare var probe: {
  frames: ProbeFrame[];
  /** The argument of each call to `navigator.vibrate`. */
  vibrations: (VibratePattern | Iterable<number>)[];
  /** Set this to make each frame wait for its pixels. */
  wait: boolean;
  /** Called after each frame that draws, while the canvas still holds its picture. */
  onFrame?: (gl: WebGL2RenderingContext) => void;
};
