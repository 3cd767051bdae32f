import { z } from "zod";
import { type Entity, findNamed } from "../bible/bible.js";
import { AnyAgent } from "../calls/agents.js";
import type { Span } from "../planning/plot.js";

export const Override = z.object({
  id: z.string(),
  text: z.string(),
  fromChapter: z.int().describe("0 is the foundation."),
  toChapter: z.int().nullable().describe("Null for a standing override."),
  character: z.string().nullable(),
  agent: AnyAgent.nullable(),
  forbid: z.array(z.string()),
  require: z.array(z.string()),
});
export type Override = z.infer<typeof Override>;

export function covers(override: Pick<Override, "fromChapter" | "toChapter">, span: Span): boolean {
  return override.fromChapter <= span.to && (override.toChapter ?? Infinity) >= span.from;
}

/** These say what the text holds. A wish about the story would only tempt them to find the wish there. */
const RECORDERS = ["archivist", "summarizer", "editor", "sensitivity-reader", "investigator", "analyst", "listener"];

/** `offstage` holds the known characters that the prompt has nothing to do with. */
export function concerns(override: Override, agent: string, offstage: Entity[]): boolean {
  if (override.agent ? override.agent !== agent : RECORDERS.includes(agent)) return false;
  const isNamedForChapter = override.fromChapter === override.toChapter;
  return isNamedForChapter || !override.character || !findNamed(offstage, override.character);
}
