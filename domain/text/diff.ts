import { diffArrays } from "diff";
import { z } from "zod";
import { paragraphsOf, sentencesOf } from "./paragraphs.js";

export const DiffPart = z.object({ change: z.enum(["kept", "added", "removed"]), text: z.string() });
export type DiffPart = z.infer<typeof DiffPart>;

export function diffSentences(before: string, after: string): DiffPart[] {
  const comparator = (a: string, b: string): boolean => a.trim() === b.trim();
  return diffArrays(sentencesOf(before), sentencesOf(after), { comparator }).map(({ added, removed, value }) => ({
    change: added ? "added" : removed ? "removed" : "kept",
    text: value.join(""),
  }));
}

/** So many edits make two texts strangers, and finding the fewest would take too long. */
const MOST_EDITS = 2000;

/** One part for each paragraph. */
export function diffParagraphs(before: string, after: string): DiffPart[] {
  const [old = [], fresh = []] = [before, after].map((text) => paragraphsOf(text).map((one) => one.text.trim()));
  const runs = diffArrays(old, fresh, { maxEditLength: MOST_EDITS }) ?? [
    { added: false, removed: true, value: old },
    { added: true, removed: false, value: fresh },
  ];
  return runs.flatMap(({ added, removed, value }) =>
    value.map((text) => ({ change: added ? "added" : removed ? "removed" : "kept", text })),
  );
}
