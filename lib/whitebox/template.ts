/** The most that ISO/IEC 19794-2 lets a view hold. */
export const MAX_MINUTIAE = 255;

/** 500 dpi in pixels per centimetre, as the formats round it. */
export const STANDARD_RESOLUTION = 197;

export const TEMPLATE_FORMATS = ["iso-2005", "iso-2011", "ansi-2004", "xyt"] as const;
export type TemplateFormat = (typeof TEMPLATE_FORMATS)[number];

export const FORMAT_NAMES: Record<TemplateFormat, string> = {
  "iso-2005": "ISO/IEC 19794-2:2005",
  "iso-2011": "ISO/IEC 19794-2:2011",
  "ansi-2004": "ANSI INCITS 378-2004",
  xyt: "NIST .xyt",
};

export interface Point {
  /** Pixels from the left. */
  x: number;
  /** Pixels from the top. */
  y: number;
}

export interface Minutia extends Point {
  /** Radians from 0 up to 2π, anticlockwise as seen, so it points along (cos, −sin). */
  angle: number;
  type: "ending" | "bifurcation" | "other";
  /** From 0 to 100. */
  quality: number;
}

/** One view of one finger. */
export interface Template {
  width: number;
  height: number;
  /** Pixels per centimetre. */
  resolution: Point;
  minutiae: Minutia[];
}
