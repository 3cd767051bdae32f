import { z } from "zod";
import { AgentName } from "../calls/agents.js";
import { ChapterNumber, MAX_CHAPTERS } from "../chapter-number.js";
import { Budget, CheckpointsSetting, ContextSetting, OnBlocked, Pace, ProposalMode } from "../novels/brief.js";
import { conceptionOf, ConceptionPart } from "../planning/charter-edits.js";
import { authorText } from "../text/strings.js";

export const CommandId = authorText(200);
const CheckpointId = authorText(200).describe("The checkpoint that this answers. It protects against a late repeat.");
const Phrases = z.array(authorText(200)).max(100);

const SomeProposals = z.union([z.literal("all"), z.array(z.guid().toLowerCase()).max(500)], {
  error: 'must be "all", or a list of the ids of proposals',
});

export const Decisions = z
  .strictObject({ accept: SomeProposals.optional(), reject: SomeProposals.optional() })
  .refine(({ accept, reject }) => accept !== "all" || reject !== "all", 'cannot both accept and reject "all"')
  .describe('"all" means every pending proposal that the other list does not name.');
export type Decisions = z.infer<typeof Decisions>;

const ConceptionNumber = z.int().min(1).max(10_000);
const ConceptionAnswer = z.union(
  [ConceptionNumber, conceptionOf(ConceptionPart).extend({ number: ConceptionNumber }).partial().strict()],
  { error: "must be the number of a conception, or an object of its parts, such as `story`" },
);

export const Approve = z.strictObject({
  proposals: Decisions.optional(),
  checkpointId: CheckpointId.optional(),
  title: z.int().min(1).max(20).optional().describe("At the foundation: which of the listing's titles to take."),
  opening: z.int().min(1).max(3).optional().describe("At the foundation: the sample opening that sets the voice."),
  conception: ConceptionAnswer.optional().describe(
    "At the conception: a number; or `number` and the parts that you change; or your own, of which only `story` is needed.",
  ),
});
export type Approve = z.infer<typeof Approve>;

export const OverrideRequest = z.strictObject({
  text: authorText(10_000),
  chapter: ChapterNumber.optional(),
  character: authorText(200).optional(),
  agent: AgentName.optional(),
  forbid: Phrases.optional(),
  require: Phrases.optional(),
  redo: z.boolean().optional().describe("Default: true when work waits for review and no scope is named."),
  standing: z.boolean().optional().describe("Keep it for all later work too."),
  checkpointId: CheckpointId.optional(),
});
export type OverrideRequest = z.infer<typeof OverrideRequest>;

/** The chapter that an override would have written again, for a client that must ask the author first. */
export function chapterRedoneBy(
  { redo, chapter, character, agent }: Pick<OverrideRequest, "redo" | "chapter" | "character" | "agent">,
  checkpoint: { chapter: number | null } | null,
): number | null {
  const isRedo = redo ?? [chapter, character, agent].every((scope) => scope === undefined);
  return checkpoint && isRedo ? (chapter ?? checkpoint.chapter) : null;
}

const Scope = {
  fromChapter: z.int().min(0).max(MAX_CHAPTERS),
  toChapter: z.int().min(0).max(MAX_CHAPTERS).nullable(),
};

export const OverrideEdit = z
  .strictObject({
    text: OverrideRequest.shape.text,
    ...Scope,
    parts: z
      .array(z.strictObject({ text: OverrideRequest.shape.text, ...Scope }))
      .max(20)
      .nullable()
      .describe("Corrects how it was understood. With none it holds whole, and null has it read afresh."),
    character: authorText(200).nullable(),
    agent: AgentName.nullable(),
    forbid: Phrases,
    require: Phrases,
  })
  .partial();
export type OverrideEdit = z.infer<typeof OverrideEdit>;

export const Resume = z.strictObject({
  chapters: ChapterNumber.optional().describe("The new total."),
  budget: Budget.optional().describe("Replaces the limits that it names; null lifts one."),
  pace: Pace.optional().describe("Replaces the limits that it names; null lifts one."),
  checkpoints: CheckpointsSetting.optional(),
  onBlocked: OnBlocked.optional(),
  openEnded: z.boolean().optional().describe("False has a serial wind up at its chapter count."),
  proposals: ProposalMode.optional(),
  context: ContextSetting.optional(),
  rehearsal: z.boolean().optional(),
});
export type Resume = z.infer<typeof Resume>;

export const NoArguments = z.strictObject({});

export const Command = z.discriminatedUnion("name", [
  z.object({ name: z.literal("approve"), body: Approve }),
  z.object({ name: z.literal("override"), body: OverrideRequest }),
  z.object({ name: z.literal("pause"), body: NoArguments }),
  z.object({ name: z.literal("resume"), body: Resume }),
  z.object({ name: z.literal("retry"), body: NoArguments }),
  z.object({ name: z.literal("cancel"), body: NoArguments }),
]);
export type Command = z.infer<typeof Command>;
export type CommandName = Command["name"];

/** What was open for the author when a signal reached the workflow, which may be well before it is applied. */
export interface Arrival {
  checkpointId: string | null;
  /** Milliseconds since the epoch. */
  at: number;
}

/** A signal as the workflow received it: not yet validated. */
export interface ReceivedSignal {
  id: string;
  name: CommandName;
  body: unknown;
  arrival: Arrival;
}
