import { z } from "zod";
import type { Objection } from "../calls/objection.js";
import { line, list, remark } from "../calls/reply-fields.js";
import type { Language } from "../text/language.js";
import { type Paragraph, paragraphsOf } from "../text/paragraphs.js";
import { findQuote } from "../text/quotes.js";
import { clip } from "../text/strings.js";

const Reach = z.enum(["passage", "chapter"]);
const Severity = z.enum(["warning", "blocker"]);

/** Words of the book, and the chapter that code found them in. */
export const Quoted = z.object({ chapter: z.int(), quote: z.string() });
export type Quoted = z.infer<typeof Quoted>;

export const Finding = z.object({
  by: z.string().describe("`guard`, `audit`, `author`, `outside-agent`, or the name of an agent."),
  rule: z.string(),
  severity: Severity,
  start: z.int().nullable().describe("Null for a fault of the whole chapter, or something missing from it."),
  end: z.int().nullable(),
  quote: z.string(),
  message: z.string(),
  fix: z.string(),
  reach: Reach.describe("Whether rewriting the paragraph would mend it."),
  earlier: Quoted.optional().describe("The earlier words that it contradicts, if they were found in the book."),
});
export type Finding = z.infer<typeof Finding>;

/** What the author has made of a finding on a written chapter. One that is `forwarded` is repaired in a coming plan. */
export const FindingStatus = z.enum(["open", "confirmed", "dismissed", "revised", "forwarded"]);
export type FindingStatus = z.infer<typeof FindingStatus>;

/** What a finding about the whole chapter has in place of a span. */
export const WHOLE_CHAPTER = { start: null, end: null, quote: "", fix: "", reach: "chapter" } as const;

// Each reviewer's `findings` is nonoptional: a reply that leaves it out has not said that there are none.
const Reported = z.object({ quote: remark(200), message: line(300), fix: remark(300).default("") });

export const CheckerRule = z.enum([
  "character",
  "knowledge",
  "timeline",
  "world",
  "detail",
  "fact",
  "device",
  "reveal",
  "plan",
  "point-of-view",
  "override",
  "litter",
]);

export const CheckerReply = z.object({
  doubts: list(z.object({ number: z.int(), real: z.boolean() }), 0, 20).default([]),
  findings: list(
    z.object({
      rule: CheckerRule,
      ...Reported.shape,
      earlier: remark(200).default(""),
      reach: Reach,
      severity: Severity,
    }),
    0,
    8,
  ).nonoptional(),
  questions: list(z.object({ quote: line(200), question: line(200) }), 0, 2).default([]),
});

const Mark = z.int().min(0).max(10);

export const Marks = z.object({
  causality: Mark,
  agency: Mark,
  tension: Mark,
  senses: z.int().min(0).max(5),
  hook: z.boolean(),
  theme: z.boolean(),
  advances: z.boolean(),
  payoff: remark(200),
  changed: list(line(40), 0, 3),
});
export type Marks = z.infer<typeof Marks>;

export const EditorsNotes = z.object({ plan: remark(700).default(""), prose: remark(500).default("") });
export type EditorsNotes = z.infer<typeof EditorsNotes>;

export const EditorReply = z.object({
  findings: list(
    z.object({
      rule: z.enum(["causality", "agency", "hook", "tension", "theme", "senses", "restating", "sameness", "clarity"]),
      ...Reported.shape,
    }),
    0,
    4,
  ).nonoptional(),
  ...Marks.shape,
});

export const SensitivityReply = z.object({
  findings: list(
    z.object({ rule: z.enum(["stereotype", "content"]), ...Reported.shape, reach: Reach, severity: Severity }),
    0,
    6,
  ).nonoptional(),
});

export const OwnReviewReply = z.object({
  findings: list(
    z.object({ ...Reported.shape, reach: Reach.default("passage"), severity: Severity.default("blocker") }),
    0,
    8,
  ).nonoptional(),
});

/** Only these can be about something that is missing, which has no words to quote. */
const OMISSIONS = ["plan", "override"];

/** A finding whose quote is not in the text cannot be shown to be true, so it never blocks. */
export function locateFindings(
  by: Finding["by"],
  reported: (Pick<Finding, "rule" | "quote" | "message" | "fix"> & Partial<Finding>)[],
  text: string,
): Finding[] {
  return reported.map((finding) => {
    const span = findQuote(text, finding.quote);
    const isShown = span !== null || (finding.quote === "" && OMISSIONS.includes(finding.rule));
    return {
      reach: "passage",
      ...finding,
      by,
      severity: isShown ? (finding.severity ?? "warning") : "warning",
      start: span?.start ?? null,
      end: span?.end ?? null,
      quote: span ? text.slice(span.start, span.end) : finding.quote,
    };
  });
}

const UNQUOTED: Record<Language, (message: string) => string> = {
  zh: (message) => `“${message}”这一条的 quote 在正文里找不到。请原样抄正文；抄不出来，就删掉这一条。`,
  en: (message) =>
    `The quote for "${message}" is not in the chapter. Copy its words exactly, or leave the finding out.`,
};

export function unquoted(findings: Finding[], language: Language): Objection[] {
  return findings
    .filter(({ start, quote, rule }) => start === null && (quote !== "" || !OMISSIONS.includes(rule)))
    .map(({ message }) => ({ message: UNQUOTED[language](clip(message, 60)) }));
}

export function blockersOf(findings: Finding[]): Finding[] {
  return findings.filter((finding) => finding.severity === "blocker");
}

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

const MOST_MENDED_PARAGRAPHS = 4;

/** Whether rewriting a few paragraphs would mend every blocker. */
export function isLocal(text: string, findings: Finding[]): boolean {
  return (
    blockersOf(findings).every((finding) => finding.reach === "passage" && finding.start !== null) &&
    faultyParagraphs(text, findings).length <= MOST_MENDED_PARAGRAPHS
  );
}

/** The guards' warnings that are put to the checker. The others are measurements, which need no second opinion. */
export function doubtsOf(screening: Finding[]): Finding[] {
  return screening.filter(({ severity, start }) => severity === "warning" && start !== null).slice(0, 20);
}
