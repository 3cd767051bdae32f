import { z } from "zod";
import { type Finding, FindingStatus, Quoted } from "../checks/review.js";
import { matchKey } from "../text/strings.js";

const Place = Quoted.extend({ findingId: z.string().describe("To confirm or dismiss it by.") });

export const Contradiction = Place.extend({
  earlier: Quoted.describe("What it contradicts."),
  rule: z.string(),
  severity: z.enum(["warning", "blocker"]),
  status: FindingStatus,
  message: z.string(),
  fix: z.string(),
  repeats: z.array(Place.extend({ message: z.string() })).describe("Later places where the same conflict shows."),
}).meta({ id: "Contradiction" });
export type Contradiction = z.infer<typeof Contradiction>;

export interface BookCheck {
  /** How many chapters were read. */
  checked: number;
  /** Findings that were left out because one of their quotes is not in the book. */
  unproven: number;
  contradictions: Contradiction[];
}

type Recorded = Finding & { id: string; chapter: number; status: FindingStatus };

export function isProven({ start, earlier }: Finding): boolean {
  return start !== null && earlier !== undefined;
}

/** A checker quotes a little more or less each time. */
function isSamePlace(a: Quoted, b: Quoted): boolean {
  if (a.chapter !== b.chapter) return false;
  const [one = "", other = ""] = [a, b].map(({ quote }) => matchKey(quote).replace(/[^\p{L}\p{N}]/gu, ""));
  return one.includes(other) || other.includes(one);
}

/** Of one chapter's findings, those with both quotes, each pair of quotes once. */
export function provenAmong(findings: Finding[], chapter: number): Finding[] {
  const isRepeat = (a: Finding, b: Finding): boolean =>
    Boolean(a.earlier && b.earlier && isSamePlace(a.earlier, b.earlier)) &&
    isSamePlace({ chapter, quote: a.quote }, { chapter, quote: b.quote });
  return findings.filter(isProven).filter((one, at, all) => all.findIndex((other) => isRepeat(other, one)) === at);
}

/**
 * One entry for each conflict, in the book's order. Findings that share a quote are one conflict: a slip that is made
 * again, or a later chapter that is right and so disagrees with the slip.
 */
export function mergeContradictions(findings: Recorded[]): Contradiction[] {
  const merged: { entry: Contradiction; places: Quoted[] }[] = [];
  const inOrder = findings.toSorted((a, b) => a.chapter - b.chapter || (a.start ?? 0) - (b.start ?? 0));
  for (const { id: findingId, chapter, quote, earlier, rule, severity, status, message, fix } of inOrder) {
    if (!earlier) continue;
    const own = [{ chapter, quote }, earlier];
    const same = merged.find(({ places }) => places.some((place) => own.some((one) => isSamePlace(one, place))));
    if (!same) {
      const entry = { findingId, chapter, quote, earlier, rule, severity, status, message, fix, repeats: [] };
      merged.push({ entry, places: own });
      continue;
    }
    same.places.push(...own);
    same.entry.repeats.push({ findingId, chapter, quote, message });
    if (severity === "blocker") same.entry.severity = severity;
  }
  return merged.map(({ entry }) => entry);
}
