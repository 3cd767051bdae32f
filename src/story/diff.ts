import { diffArrays } from "diff";
import { z } from "zod";
import { sentencesOf } from "./paragraphs.js";

export const DiffPart = z.object({ change: z.enum(["kept", "added", "removed"]), text: z.string() });
export type DiffPart = z.infer<typeof DiffPart>;

export function diffSentences(before: string, after: string): DiffPart[] {
  const comparator = (a: string, b: string): boolean => a.trim() === b.trim();
  return diffArrays(sentencesOf(before), sentencesOf(after), { comparator }).map(({ added, removed, value }) => ({
    change: added ? "added" : removed ? "removed" : "kept",
    text: value.join(""),
  }));
}
