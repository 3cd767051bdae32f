import type { Palette } from "../../domain/novels/cover.js";

/** Each is written `#rrggbb`. */
export interface Colours {
  sky: string;
  horizon: string;
  /** The nearest and darkest part of a motif. */
  ground: string;
  ink: string;
  accent: string;
}

export const PALETTES: Record<Palette, Colours> = {
  "ink-and-paper": { sky: "#f4eee0", horizon: "#e9e0cc", ground: "#23282b", ink: "#1b1c1e", accent: "#b5332a" },
  "midnight-gold": { sky: "#0b1430", horizon: "#2c4474", ground: "#060a1a", ink: "#f6ecd2", accent: "#e0b65c" },
  crimson: { sky: "#5a0d14", horizon: "#9c2420", ground: "#1e0508", ink: "#fcefd6", accent: "#f0c272" },
  jade: { sky: "#0c2f2b", horizon: "#2e6b5b", ground: "#061a18", ink: "#f3f0dc", accent: "#e3cd8b" },
  "sea-mist": { sky: "#eef3f1", horizon: "#c8dcdd", ground: "#17405a", ink: "#12304a", accent: "#bf5136" },
  "violet-dusk": { sky: "#221643", horizon: "#84466f", ground: "#150d2b", ink: "#fdf0e6", accent: "#f8bd8d" },
  rose: { sky: "#fcf1ec", horizon: "#f3d3cd", ground: "#63304a", ink: "#4b1f33", accent: "#c2455f" },
  desert: { sky: "#f7e7c6", horizon: "#edc088", ground: "#55271a", ink: "#3a1b12", accent: "#b4431e" },
  neon: { sky: "#070a1e", horizon: "#322070", ground: "#04040f", ink: "#f0f7ff", accent: "#4de0dc" },
  noir: { sky: "#111214", horizon: "#3a3d42", ground: "#070708", ink: "#f2efe8", accent: "#e2483a" },
};

/** The colour that lies `share` of the way from one to the other. */
export function mix(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((at) => {
    const channel = (colour: string): number => parseInt(colour.slice(at, at + 2), 16);
    return Math.round(channel(from) + (channel(to) - channel(from)) * share);
  });
  return `#${Buffer.from(channels).toString("hex")}`;
}

/** The accent, drawn towards the ink: thin strokes need more contrast than a sun does. */
export function smallPrint({ accent, ink }: Colours): string {
  return mix(accent, ink, 0.3);
}
