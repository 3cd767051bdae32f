import { z } from "zod";
import { line, list, remark } from "../calls/reply-fields.js";

const ConflictKind = z.enum(["people", "world", "self"]);
const Beat = z.enum(["set-up", "rise", "climax", "fall"]);
/** All but `closure` leave the reader something to wait for. */
export const EndingKind = z.enum(["decision", "arrival", "discovery", "reversal", "threat", "question", "closure"]);
/** How someone is in a chapter. Any but `present` declares that one of the dead belongs there. */
const Appears = z.enum(["present", "memory", "ghost", "returned"]);

export const Scene = z.object({
  setting: line(160),
  viewpoint: remark(40).default(""),
  action: line(500),
  details: list(line(100), 1, 3),
});
export type Scene = z.infer<typeof Scene>;

/** The most threads that one chapter is planned to pay off. */
export const MOST_PAYOFFS = 6;

export const PlanReply = z.object({
  title: line(80),
  stage: remark(40),
  beat: Beat,
  breather: z.boolean().default(false),
  causes: list(line(60), 0, 3),
  goal: line(300),
  conflictKind: ConflictKind,
  conflict: line(300),
  cast: list(z.object({ name: line(40), mood: line(120), appears: Appears.default("present") }), 1, 6),
  scenes: z.array(Scene),
  climax: line(200),
  twist: remark(200).default(""),
  insight: z.object({ who: remark(40), learns: remark(200) }),
  seed: remark(200),
  plant: list(line(60), 0, 6).default([]),
  resolve: list(line(60), 0, MOST_PAYOFFS).default([]),
  leaps: list(line(40), 0, 2).default([]),
  endingKind: EndingKind,
  ending: line(300),
});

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
  plant: Names,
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
