// The types of quintet.js, which `cargo xtask web` generates from ../src/lib.rs.

/** What the page gives the game. */
export interface Host {
  load(name: string): string | null;
  store(name: string, text: string): void;
  buzz(milliseconds: number): void;
  /** Top, right, bottom and left, in CSS pixels. */
  insets(): Float32Array;
  nextAddress(): string | undefined;
  nextText(): string | undefined;
  nextNews(): News | undefined;
  /** The local year, month from 1, and day. */
  date(): number[];
  locales(): string[];
  wantsLessMotion(): boolean;
  /** Without its hash. */
  pageAddress(): string;
  // These four answer through `nextNews`.
  copy(text: string): void;
  paste(): void;
  saveFile(name: string, text: string): void;
  openFile(mostBytes: number): void;
  /** Takes a `Mirror` as JSON. */
  show(mirror: string): void;
  fail(reason: string): void;
}

/** See ../src/news.rs. */
export type News =
  | { kind: 'copied' | 'saved' | 'refused' }
  | { kind: 'pasted' | 'key' | 'focused' | 'activated'; text: string }
  | { kind: 'opened'; bytes: Uint8Array };

/** See game/src/platform/mirror.rs. */
export interface Mirror {
  address: string;
  data: Record<string, string>;
  elements: MirrorElement[];
  language: string;
  title: string;
  focus: string | null;
  announcement: [count: number, text: string];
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

export function start(host: Host): { wake(): void };

export default function init(options: { module_or_path: Response }): Promise<unknown>;
