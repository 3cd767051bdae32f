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

/** Some of an override's words, and where they hold. */
export type ScopedWords = Pick<Override, "text" | "fromChapter" | "toChapter">;

/** Its lists hold what code read in its own words. */
export const OverridePart = Override.omit({ id: true, character: true, agent: true });
export type OverridePart = z.infer<typeof OverridePart>;

export const ScopedBy = z.enum(["author", "coordinator"]);
export type ScopedBy = z.infer<typeof ScopedBy>;

/**
 * An override as prompts and guards take it: whole, or part by part. A listed word goes with the part that asks for it,
 * and any other holds wherever the whole override does.
 */
export function directionsOf(override: Override, parts: OverridePart[]): Override[] {
  const { id, fromChapter, toChapter, character, agent } = override;
  const direction = (words: ScopedWords, has: (key: "forbid" | "require", word: string) => boolean): Override => ({
    id,
    text: words.text,
    fromChapter: words.fromChapter,
    toChapter: words.toChapter,
    character,
    agent,
    forbid: override.forbid.filter((word) => has("forbid", word)),
    require: override.require.filter((word) => has("require", word)),
  });
  if (parts.length === 0) return [direction(override, () => true)];
  const isLoose = (key: "forbid" | "require", word: string): boolean => !parts.some((one) => one[key].includes(word));
  const widest = parts.find((part) => part.fromChapter === fromChapter && part.toChapter === toChapter);
  const loose = direction({ text: "", fromChapter, toChapter }, isLoose);
  return [
    ...parts.map((part) =>
      direction(part, (key, word) => part[key].includes(word) || (part === widest && isLoose(key, word))),
    ),
    ...(!widest && loose.forbid.length + loose.require.length > 0 ? [loose] : []),
  ];
}

/** An override that is only for the writer, say, leaves the outline alone. */
export function shapesOutline({ agent }: Pick<Override, "agent">): boolean {
  return agent === null || agent === "plotter" || agent === "planner";
}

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
