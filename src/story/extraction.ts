import { z } from "zod";
import { EntityKind } from "./bible.js";
import { line, list } from "./reply-fields.js";

const Quote = line(200);

/** What the archivist read in one version of a chapter. It names things, so it can be folded in again at any time. */
export const Extraction = z.object({
  entities: list(
    z.object({
      kind: EntityKind.exclude(["ladder"]),
      name: line(60),
      aliases: list(line(40), 0, 3).default([]),
      description: line(200),
      quote: Quote,
    }),
    0,
    8,
  ),
  facts: list(z.object({ entity: line(60), attribute: line(40), value: line(200), quote: Quote }), 0, 16),
  relationships: list(z.object({ from: line(40), to: line(40), nature: line(160), quote: Quote }), 0, 6),
  threads: list(
    z.object({ name: line(60), change: z.enum(["planted", "advanced", "resolved"]), note: line(200), quote: Quote }),
    0,
    8,
  ),
});
export type Extraction = z.infer<typeof Extraction>;

export const Summary = z.object({ summary: line(900), storySoFar: line(3500) });
export type Summary = z.infer<typeof Summary>;
