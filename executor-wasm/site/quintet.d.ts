// The types of quintet.js, which `cargo xtask web` generates from ../src/lib.rs.

/** What the page gives the game. */
export interface Host {
  load(name: string): string | null;
  store(name: string, text: string): void;
  persist(): void;
  /** Whether the browser deletes what is stored, after some days away. */
  isAtRisk(): boolean;
  buzz(milliseconds: number): void;
  /** Top, right, bottom and left, in CSS pixels. */
  insets(): Float32Array;
  nextAddress(): string | undefined;
  nextText(): string | undefined;
  nextNews(): News | undefined;
  /** Seconds since 1970, and how many of them the local time is ahead of UTC. */
  time(): number;
  utcOffset(): number;
  locales(): string[];
  wantsLessMotion(): boolean;
  /** As 0xRRGGBB, if a puzzle's picture is on show. */
  splashRgb(): number | undefined;
  /** Without its hash. */
  pageAddress(): string;
  // These five answer through `nextNews`.
  share(text: string): void;
  copy(text: string): void;
  paste(): void;
  saveFile(name: string, text: string): void;
  openFile(mostBytes: number): void;
  /** Takes a whole document, and answers only if it is refused. */
  print(html: string): void;
  /** Takes a `MirrorUpdate` as JSON. */
  show(mirror: string): void;
  fail(reason: string): void;
}

/** See ../src/news.rs. */
export type News =
  | { kind: 'copied' | 'saved' | 'refused' | 'stored' }
  | { kind: 'back'; depth: number }
  | { kind: 'pasted' | 'key' | 'focused' | 'activated'; text: string }
  | { kind: 'opened'; bytes: Uint8Array };

/** See game/src/platform/mirror.rs. */
export interface Mirror {
  address: string;
  depth: number;
  data: Record<string, string>;
  elements: MirrorElement[];
  language: string;
  title: string;
  focus: string | null;
  announcement: [count: number, text: string];
}

/** An element is null if the one in its place has not changed. */
export interface MirrorUpdate extends Omit<Mirror, 'elements'> {
  elements: (MirrorElement | null)[];
}

export interface MirrorElement {
  role: string;
  label: string;
  area: [number, number, number, number];
  data: Record<string, string>;
  aria: Record<string, string>;
  key: string;
  tabindex: number | null;
}

export interface Game {
  run(): void;
  wake(): void;
}

export function prepare(canvas: HTMLCanvasElement, host: Host): Promise<Game>;

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
