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
  /** Takes a `Mirror` as JSON. */
  show(mirror: string): void;
  fail(reason: string): void;
}

/** See game/src/shell/mirror.rs. */
export interface Mirror {
  address: string;
  data: Record<string, string>;
  elements: MirrorElement[];
}

export interface MirrorElement {
  role: string;
  label: string;
  area: [number, number, number, number];
  data: Record<string, string>;
  aria: Record<string, string>;
}

export function start(host: Host): { wake(): void };

export default function init(options: { module_or_path: Response }): Promise<unknown>;
