import { z } from "zod";
import { line, list, remark } from "../calls/reply-fields.js";

const ConflictKind = z.enum(["people", "world", "self"]);
const Beat = z.enum(["set-up", "rise", "climax", "fall"]);
/** All but `closure` leave the reader something to wait for. */
export const EndingKind = z.enum(["decision", "arrival", "discovery", "reversal", "threat", "question", "closure"]);
/** How someone is in a chapter. Any but `present` declares that one of the dead belongs there. */
const Appears = z.enum(["present", "memory", "ghost", "returned"]);

export const Scene = z.object({
  setting: line(200),
  viewpoint: remark(40).default(""),
  action: line(1500),
});
export type Scene = z.infer<typeof Scene>;

/** The most threads that one chapter is planned to pay off. */
export const MOST_PAYOFFS = 6;

export const PlanReply = z.object({
  title: line(80),
  stage: remark(40).default(""),
  breather: z.boolean().default(false),
  causes: list(line(60), 0, 3),
  goal: line(300),
  unlike: remark(250).default(""),
  cast: list(z.object({ name: line(40), mood: line(200), appears: Appears.default("present") }), 1, 6),
  scenes: z.array(Scene),
  climax: line(250),
  learns: remark(250).default(""),
  withheld: remark(800).default(""),
  plant: list(z.object({ name: line(60), means: remark(300).default("") }), 0, 6).default([]),
  resolve: list(line(60), 0, MOST_PAYOFFS).default([]),
  leaps: list(line(40), 0, 2).default([]),
  endingKind: EndingKind,
  ending: line(300),
});
export type PlanReply = z.infer<typeof PlanReply>;

const Said = z.string().default("");
const Names = z.array(z.string()).default([]);

/** A plan as it is kept. The author's own needs little, and passes no gate. */
export const Plan = z.strictObject({
  title: z.string().regex(/\S/, "must not be blank"),
  stage: Said,
  beat: Beat.default("rise"),
  breather: z.boolean().default(false),
  causes: Names.describe("Keys of earlier events."),
  goal: z.string().regex(/\S/, "must not be blank"),
  conflictKind: ConflictKind.default("people"),
  conflict: Said,
  cast: z.array(z.strictObject({ name: z.string(), mood: Said, appears: Appears.default("present") })).default([]),
  scenes: z
    .array(
      z.strictObject({
        setting: Said,
        viewpoint: z.string().optional().describe("Whom it is told through."),
        action: z.string(),
        details: Names,
      }),
    )
    .min(1),
  climax: Said,
  twist: Said,
  insight: z.strictObject({ who: Said, learns: Said }).prefault({}).describe("Whose understanding changes, and how."),
  seed: Said.describe("What it leaves for later chapters to grow from."),
  unlike: z.string().optional().describe("How it is to differ from the chapters before."),
  learns: z.string().optional().describe("What the reader learns."),
  withheld: z.string().optional().describe("What the writer is to know, and the reader not yet."),
  plant: Names,
  meanings: z
    .array(z.strictObject({ name: z.string(), means: z.string() }))
    .optional()
    .describe("What its plants will come to mean."),
  resolve: Names,
  leaps: Names.describe("Whose rank leaps or falls here, which the guard then allows."),
  endingKind: EndingKind.default("question"),
  ending: Said,
});
export type Plan = z.infer<typeof Plan>;

/** What a plan is about, a sentence to a line. */
export function focusOfPlan({ goal, conflict, scenes, climax, twist, insight, ending }: Plan): string {
  const staged = scenes.flatMap(({ setting, action }) => [setting, action]);
  return [goal, conflict, ...staged, climax, twist, insight.learns, ending].filter(Boolean).join("\n");
}
