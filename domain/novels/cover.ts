import { z } from "zod";
import { line, remark } from "../calls/reply-fields.js";

/** Named for their colours, since a model chooses by the name. */
export const Palette = z.enum([
  "ink-and-paper",
  "midnight-gold",
  "crimson",
  "jade",
  "sea-mist",
  "violet-dusk",
  "rose",
  "desert",
  "neon",
  "noir",
]);
export type Palette = z.infer<typeof Palette>;

export const Motif = z.enum(["mountains", "waves", "forest", "city", "planet", "blossom", "sunburst", "labyrinth"]);
export type Motif = z.infer<typeof Motif>;

export const CoverBrief = z.object({
  /** What a painter is asked for. It has no lettering: the title and the author are set over the picture. */
  scene: line(800),
  palette: Palette,
  /** The ornament of a cover that has no painting. */
  motif: Motif,
  tagline: remark(80).default(""),
});
export type CoverBrief = z.infer<typeof CoverBrief>;
