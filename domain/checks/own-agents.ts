import { z } from "zod";

/** The layers of context that an agent of longhand.yaml may ask for. It always gets the chapter itself. */
export const OwnLayer = z.enum([
  "premise",
  "charter",
  "style",
  "manner",
  "anchor",
  "world",
  "lore",
  "material",
  "cast",
  "things",
  "secrets",
  "verbatim",
  "calendar",
  "cards",
  "summary",
  "recall",
  "timeline",
  "due",
  "last-scene",
  "window",
  "plan",
  "chapter",
]);

export interface OwnAgent {
  name: string;
  kind: "reviewer" | "pass";
  template: { path: string; text: string };
  reads: z.infer<typeof OwnLayer>[];
  /** Its findings can fail a draft, and its own failure stops the novel. Otherwise the chapter goes on either way. */
  blocking: boolean;
}
