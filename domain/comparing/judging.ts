import { z } from "zod";
import { line, list } from "../calls/reply-fields.js";
import type { Usage } from "../calls/usage.js";
import type { Language } from "../text/language.js";
import { findQuote } from "../text/quotes.js";
import { bySide, type BySide, type Side } from "./texts.js";

export const PARTS = ["premise", "plot", "variety", "characters", "prose"] as const;
export type Part = (typeof PARTS)[number];

function byPart<Value>(valueOf: (part: Part) => Value): Record<Part, Value> {
  return Object.fromEntries(PARTS.map((part) => [part, valueOf(part)])) as Record<Part, Value>;
}

const Points = z.int().min(0).max(100);

/** Both shares are asked for, so that a judge who marks each text out of 10, or out of 100, is found out. */
const Split = z.object({ A: Points, B: Points });

const Contradiction = z.object({ message: line(300), earlier: line(300), later: line(300) });
type Contradiction = z.infer<typeof Contradiction>;

const Reading = z.object({
  impression: line(900),
  weaknesses: list(line(300), 0, 4),
  contradictions: list(Contradiction, 0, 8),
});

/** The points come last, so that they follow from the reasons. */
export const JudgeReply = z.object({
  A: Reading,
  B: Reading,
  reasons: line(1200),
  parts: z.object(byPart(() => Split)),
  overall: Split,
});
export type JudgeReply = z.infer<typeof JudgeReply>;

const BAD_SPLIT: Record<Language, (field: string) => string> = {
  zh: (field) => `${field} 里 A、B 两个数加起来必须是100。`,
  en: (field) => `In ${field}, A and B must add up to 100.`,
};

export function faultySplits({ parts, overall }: JudgeReply, language: Language): string[] {
  return Object.entries({ ...parts, overall })
    .filter(([, { A, B }]) => A + B !== 100)
    .map(([field]) => BAD_SPLIT[language](field));
}

/** Every score is Longhand's share of 100. In the judge's own words, A is the side that it read `first`. */
export interface Judgement {
  first: Side;
  score: number;
  parts: Record<Part, number>;
  reasons: string;
  impressions: BySide<string>;
  weaknesses: BySide<string[]>;
  contradictions: BySide<Contradiction[]>;
  /** Contradictions left out, for want of two quotes from the text. */
  unproven: number;
  model: string;
}

/** Judges count from 1, and take the two orders in turn. */
export function orderFor(judge: number): [Side, Side] {
  return judge % 2 === 1 ? ["longhand", "chat"] : ["chat", "longhand"];
}

function isQuoted({ earlier, later }: Contradiction, text: string): boolean {
  const [one, other] = [findQuote(text, earlier), findQuote(text, later)];
  return one !== null && other !== null && (one.end <= other.start || other.end <= one.start);
}

export function unblind(reply: JudgeReply, judge: number, texts: BySide<string>, model: string): Judgement {
  const [first] = orderFor(judge);
  const letter = bySide((side) => (side === first ? "A" : "B"));
  const contradictions = bySide((side) =>
    reply[letter[side]].contradictions.filter((one) => isQuoted(one, texts[side])),
  );
  const claimed = reply.A.contradictions.length + reply.B.contradictions.length;
  return {
    first,
    score: reply.overall[letter.longhand],
    parts: byPart((part) => reply.parts[part][letter.longhand]),
    reasons: reply.reasons,
    impressions: bySide((side) => reply[letter[side]].impression),
    weaknesses: bySide((side) => reply[letter[side]].weaknesses),
    contradictions,
    unproven: claimed - contradictions.longhand.length - contradictions.chat.length,
    model,
  };
}

export function meanScores(judgements: Judgement[]): Pick<Judgement, "score" | "parts"> {
  const mean = (scoreOf: (one: Judgement) => number): number =>
    Number((judgements.reduce((sum, one) => sum + scoreOf(one), 0) / judgements.length).toFixed(2));
  return { score: mean(({ score }) => score), parts: byPart((part) => mean(({ parts }) => parts[part])) };
}

export interface JudgingOrder {
  chapters: number;
  plans: boolean;
  judges: number;
  /** As the judges read them. */
  texts: BySide<string>;
  words: BySide<number>;
  /** The model that the judges were routed to when it was asked for. */
  model: string | null;
  /** What an earlier job's judges said of the same texts. */
  earlier: Judgement[];
}

export interface Comparison extends Pick<JudgingOrder, "chapters" | "plans" | "texts" | "words"> {
  score: number;
  parts: Record<Part, number>;
  judgements: Judgement[];
  usage: Record<Side | "judges", Usage>;
}
