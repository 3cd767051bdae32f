import { listAttempts, listSlotCalls, type Slot } from "../../db/calls/calls.js";
import type { Db } from "../../db/connect.js";
import type { WithParts } from "../../db/runs/overrides.js";
import type { TakeRef } from "../../domain/calls/take-ref.js";
import { Obstacle } from "../../domain/runs/interruptions.js";
import { type Split, splitOverride, type Understanding, UnderstandingReply } from "../../domain/runs/override-parts.js";
import { covers, shapesOutline } from "../../domain/runs/overrides.js";
import { brief } from "../../services/context/build-prompt.js";
import type { Story } from "../../services/context/story.js";
import { type OverrideBatch, readOverrideBatch } from "../../services/runs/read-overrides.js";
import type { AgentDeps, Question, Role } from "../agent.js";
import { askAgent, doWork } from "../run-agent.js";

/** The coordinator's second part: saying where an override's words hold, and having the outline follow them. */
const role: Role<"understanding"> = {
  name: "coordinator",
  instructions: "tasks/understand",
  makes: "understanding",
  reads: ["charter", "summary"],
};

function splits(
  reply: UnderstandingReply,
  batch: OverrideBatch,
  { brief: { language }, numbering, take }: Story,
): (Split & { override: WithParts })[] {
  return batch.overrides.map((override, index) => {
    // A scope that the author gave stands, whatever the reply says.
    if (override.scopedBy) return { override, parts: override.parts, objections: [] };
    const said = reply.overrides.filter(({ number }) => number === index + 1).flatMap(({ parts }) => parts);
    return { override, ...splitOverride(override, said, { language, numbering, next: batch.next, total: take.total }) };
  });
}

function understandingOf(reply: UnderstandingReply, batch: OverrideBatch, story: Story): Understanding {
  const split = splits(reply, batch, story);
  const outlines = batch.outlines.flatMap(({ chapter, summary: was }) => {
    const fresh = reply.outlines.findLast((one) => story.numbering.position(one.chapter) === chapter);
    const holding = split.flatMap(({ override, parts }, index) =>
      shapesOutline(override) &&
      (parts.length > 0 ? parts : [override]).some((part) => covers(part, { from: chapter, to: chapter }))
        ? { id: override.id, isCited: fresh?.follows.includes(index + 1) }
        : [],
    );
    const cited = holding.filter(({ isCited }) => isCited);
    const overrideIds = (cited.length > 0 ? cited : holding).map(({ id }) => id);
    return fresh && fresh.summary !== was && holding.length > 0
      ? { chapter, was, summary: fresh.summary, keepsPayoffs: fresh.keepsPayoffs, overrideIds }
      : [];
  });
  return { overrides: split.map(({ override: { id }, parts }) => ({ id, parts })), outlines };
}

function questionOn(batch: OverrideBatch): Question<UnderstandingReply> {
  const characters = batch.overrides.reduce((sum, { text }) => sum + text.length, 0);
  return {
    name: role.name,
    temperature: 0.2,
    room: 3000 + 2 * characters,
    task: {
      name: "directions",
      variables: () => ({
        next: batch.next,
        outlines: batch.outlines,
        directions: batch.overrides.map((override) => ({
          character: override.character,
          isRedo: !override.scopedBy && override.toChapter !== null,
          fromChapter: override.fromChapter,
          text: override.text,
          given: override.scopedBy ? (override.parts.length > 0 ? override.parts : [override]) : null,
        })),
      }),
    },
    output: () => UnderstandingReply,
    check: (reply, story) => splits(reply, batch, story).flatMap(({ objections }) => objections),
  };
}

async function hasAnswered(db: Db, slot: Slot): Promise<boolean> {
  const last = (await listSlotCalls(db, slot)).slice(-1).map(({ id }) => id);
  return (await listAttempts(db, last)).at(-1)?.outcome === "completed";
}

export function runOverrideReader(deps: AgentDeps, takeRef: TakeRef): Promise<void> {
  const { db } = deps.gateway;
  return doWork(deps, role, takeRef, async ({ story }, slot) => {
    const batch = await readOverrideBatch(db, takeRef);
    // Here overrides are what is read, and not orders to the reader.
    const promptBuilder = brief(deps.prompts, role, { ...story, overrides: [] });
    const overrideIds = batch.overrides.map(({ id }) => id);
    try {
      const reply = await askAgent(deps, questionOn(batch), promptBuilder, { ...slot, overrideIds });
      return understandingOf(reply, batch, story);
    } catch (error) {
      // A model that cannot do this need not stop the book: the overrides hold whole, as the author sent them.
      if (error instanceof Obstacle && error.kind === "provider" && (await hasAnswered(db, slot)))
        return { overrides: [], outlines: [] };
      throw error;
    }
  });
}
