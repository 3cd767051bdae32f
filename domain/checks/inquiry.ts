import { z } from "zod";
import { list, remark } from "../calls/reply-fields.js";
import { findQuote } from "../text/quotes.js";
import { type Finding, locateFindings, Quoted } from "./review.js";

/** None of them writes. `ask` hands a part of the question to another investigator. */
export const Tool = z.enum(["look-up", "search", "read-chapter", "bible", "ask"]);
export type Tool = z.infer<typeof Tool>;

export const Trigger = z.enum(["explicit", "tag", "fallback"]);
export type Trigger = z.infer<typeof Trigger>;

export const Answer = z.object({
  answer: z.string(),
  quotes: z.array(Quoted).describe("Each was found in its chapter. With none, the answer is unsupported."),
  conflict: z.boolean().describe("For a doubt about a draft: whether the book contradicts it."),
  draftQuote: z.string(),
});
export type Answer = z.infer<typeof Answer>;

export const InquiryStep = z.object({
  tool: Tool,
  argument: z.string(),
  chapter: z.int().nullable(),
  result: z.string(),
  callId: z.string().nullable(),
});
export type InquiryStep = z.infer<typeof InquiryStep>;

export type InvestigatorAction = { tool: Tool | "answer"; argument: string; chapter: number } & Answer;

/** One plain JSON reply is a step, so it needs no tool calling from the endpoint. */
export function moveAmong(tools: Tool[], isAboutDraft: boolean): z.ZodType<InvestigatorAction> {
  const move = z.object({
    tool: z.enum(["answer", ...tools]),
    argument: remark(200).default(""),
    chapter: z.int().min(-100_000).max(100_000).default(0),
    answer: remark(800).default(""),
    quotes: list(z.object({ chapter: z.int().min(-100_000).max(100_000), quote: remark(200) }), 0, 5).default([]),
    conflict: z.boolean().optional(),
    draftQuote: remark(200).default(""),
  });
  // Quotes with no conflict clear a doubt, so an answer that is silent on it must not be read as "no conflict".
  return move
    .refine(
      ({ tool, quotes, conflict }) =>
        !isAboutDraft || tool !== "answer" || quotes.length === 0 || conflict !== undefined,
      {
        path: ["conflict"],
        message: "true | false",
      },
    )
    .transform(({ conflict = false, ...rest }) => ({ ...rest, conflict }));
}

/** Something in a review that the checker's context could not settle. */
export interface Lead {
  trigger: Trigger;
  question: string;
  /** The words of the draft that it is about. Empty when the checker failed to quote them. */
  quote: string;
  /** The checker's own, if it made one. */
  finding?: Finding;
}

interface Review {
  findings: Finding[];
  questions?: { quote: string; question: string }[];
}

export function leadsIn(
  { findings, questions = [] }: Review,
  text: string,
  { tags, most }: { tags: string[]; most: number },
): Lead[] {
  const asked = questions.flatMap(({ quote, question }): Lead[] => {
    const span = findQuote(text, quote);
    return [{ trigger: "explicit", question, quote: span ? text.slice(span.start, span.end) : "" }];
  });
  const doubted = findings.flatMap((finding): Lead[] => {
    const { start, quote, severity, rule, message: question } = finding;
    if (start === null) return quote ? [{ trigger: "fallback", question, quote: "", finding }] : [];
    return severity === "warning" && tags.includes(rule) ? [{ trigger: "tag", question, quote, finding }] : [];
  });
  return [...asked, ...doubted].slice(0, most);
}

/** An answer counts only with quotes from the book: a conflict then blocks, and a doubt that is none is dropped. */
export function settledBy(lead: Lead, { answer, quotes, conflict, draftQuote }: Answer, text: string): Finding[] {
  const { finding, question } = lead;
  if (quotes.length > 0 && !conflict) return [];
  const isShown = quotes.length > 0;
  const evidence = quotes.map(({ quote }) => `“${quote}”`).join(" ");
  return locateFindings(
    "checker",
    [
      {
        rule: finding?.rule ?? "detail",
        reach: finding?.reach ?? "passage",
        fix: finding?.fix ?? "",
        quote: lead.quote || (isShown && draftQuote) || finding?.quote || question,
        message: isShown ? `${answer} ${evidence}` : question,
        severity: isShown ? "blocker" : "warning",
        earlier: quotes[0] ?? finding?.earlier,
      },
    ],
    text,
  );
}
