import { z } from "zod";
import { type Paragraph, paragraphsOf } from "./paragraphs.js";
import { findQuote } from "./quotes.js";
import { line, list, remark } from "./reply-fields.js";
import type { Verdict } from "./steps.js";

const ReportedFinding = z.object({
  rule: z.enum(["character", "knowledge", "timeline", "world", "detail", "plan", "voice", "override"]),
  quote: remark(200),
  message: line(300),
  fix: remark(300).default(""),
  reach: z.enum(["passage", "chapter"]),
  severity: z.enum(["warning", "blocker"]),
});

export const CheckerReply = z.object({ findings: list(ReportedFinding, 0, 8) });

/** `start` and `end` are null when the quote is not in the text, as for something that is missing from it. */
export const Finding = ReportedFinding.extend({ start: z.int().nullable(), end: z.int().nullable() });
export type Finding = z.infer<typeof Finding>;

export function locateFindings(reply: z.infer<typeof CheckerReply>, text: string): Finding[] {
  return reply.findings.map((finding) => ({ ...finding, start: null, end: null, ...findQuote(text, finding.quote) }));
}

export function blockersOf(findings: Finding[]): Finding[] {
  return findings.filter((finding) => finding.severity === "blocker");
}

const FULL_ROUNDS = 3;
const MOST_MENDED_PARAGRAPHS = 4;

export interface Fault extends Paragraph {
  findings: Finding[];
}

/** The paragraphs that blockers cite, in order. */
export function faultyParagraphs(text: string, findings: Finding[]): Fault[] {
  const cites = (finding: Finding, paragraph: Paragraph): boolean =>
    finding.start !== null && finding.end !== null && finding.start < paragraph.end && finding.end > paragraph.start;
  return paragraphsOf(text)
    .map((paragraph) => ({ ...paragraph, findings: blockersOf(findings).filter((found) => cites(found, paragraph)) }))
    .filter((fault) => fault.findings.length > 0);
}

export function decideVerdict(text: string, findings: Finding[], round: number): Verdict {
  const blockers = blockersOf(findings);
  if (blockers.length === 0) return { kind: "pass" };
  if (round > FULL_ROUNDS) return { kind: "exhausted" };
  if (round === FULL_ROUNDS) return { kind: "again", approach: "narrow" };

  const isLocal =
    blockers.every((finding) => finding.reach === "passage" && finding.start !== null) &&
    faultyParagraphs(text, findings).length <= MOST_MENDED_PARAGRAPHS;
  return { kind: "again", approach: isLocal ? "mend" : "plan" };
}

/** The round with the fewest blockers; of equals the earliest, since the last is the narrowed one. */
export function bestRound<Round extends { round: number; findings: Finding[] }>(rounds: Round[]): Round | undefined {
  return rounds.toSorted(
    (a, b) => blockersOf(a.findings).length - blockersOf(b.findings).length || a.round - b.round,
  )[0];
}
