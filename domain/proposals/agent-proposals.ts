import { z } from "zod";
import { Since } from "../bible/bible.js";
import { Change, gistOf, ProposalReason, ProposalStatus } from "../bible/changes.js";
import { LONGEST_CHAPTER } from "../chapter-number.js";
import { Plan } from "../planning/plan.js";
import { authorText, clip, fromAuthor, oneLine, optionalText } from "../text/strings.js";

/** What an outside agent, or the conversation, can hand in besides changes to the bible. */
export const AgentProposal = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("chapter"),
    title: authorText(200).optional(),
    text: authorText(LONGEST_CHAPTER),
    baseVersion: z.int().min(0).optional(),
  }),
  z.strictObject({
    type: z.literal("passage"),
    quote: authorText(LONGEST_CHAPTER).describe("Words that stand once in the chapter."),
    text: optionalText(LONGEST_CHAPTER).describe("What takes their place."),
  }),
  z.strictObject({ type: z.literal("outline"), title: optionalText(200).default(""), summary: authorText(5000) }),
  z.strictObject({ type: z.literal("plan"), plan: Plan }),
  z.strictObject({ type: z.literal("summary"), text: authorText(10_000).describe("The whole story so far.") }),
  z.strictObject({
    type: z.literal("review"),
    assessment: authorText(5000),
    findings: z
      .array(z.strictObject({ quote: authorText(2000), message: authorText(2000), fix: authorText(2000).optional() }))
      .max(50)
      .default([]),
    strengths: z.array(authorText(2000)).max(20).default([]),
  }),
]);
export type AgentProposal = z.infer<typeof AgentProposal>;

const NAMES = ["name", "entity", "attribute", "key", "is", "from", "to"];

const OfferedChange = fromAuthor(Change, 20_000).superRefine((change, context) => {
  for (const [key, value] of Object.entries(change)) {
    if (NAMES.includes(key) && !authorText(200).safeParse(value).success)
      context.addIssue({ code: "custom", path: [key], message: "must be 1 to 200 characters, and not blank" });
    if (typeof value === "number" && key !== "days" && !Since.safeParse(value).success)
      context.addIssue({ code: "custom", path: [key], message: "must be the number of a chapter" });
  }
});

export const AgentProposalRequest = z.strictObject({
  chapter: Since.describe("The chapter that they belong to, or become true with."),
  changes: z
    .array(z.union([fromAuthor(AgentProposal, 400_000), OfferedChange]))
    .min(1)
    .max(50),
});
export type AgentProposalRequest = z.infer<typeof AgentProposalRequest>;

export const Proposal = z
  .object({
    id: z.string(),
    chapter: z.int(),
    change: z.union([Change, AgentProposal]),
    gist: z.string(),
    reason: ProposalReason,
    status: ProposalStatus,
  })
  .meta({ id: "Proposal" });
export type Proposal = z.infer<typeof Proposal>;

export function gistOfAgentProposal(change: Change | AgentProposal): string {
  const start = (text: string): string => clip(oneLine(text.slice(0, 400).toWellFormed()), 160);
  switch (change.type) {
    case "chapter":
      return start([change.title, change.text].filter(Boolean).join(": "));
    case "plan":
      return start(`${change.plan.title}: ${change.plan.goal}`);
    case "outline":
      return start([change.title, change.summary].filter(Boolean).join(": "));
    case "passage":
      return start(change.text) || "—";
    case "summary":
      return start(change.text);
    case "review":
      return start(change.assessment);
    default:
      return gistOf(change);
  }
}
