import { z } from "zod";
import { listChapters } from "../db/chapters.js";
import type { CheckpointRow } from "../db/checkpoints.js";
import type { Db } from "../db/connect.js";
import { bodiesOf, listDocuments, readFoundation } from "../db/documents.js";
import type { Novel } from "../db/novels.js";
import { listProposals } from "../db/proposals.js";
import { listWork, workAt } from "../db/takes.js";
import { findNamed, ranksOf, Relationship, Thread } from "../story/bible.js";
import { MAX_CHAPTERS } from "../story/brief.js";
import { Proposal } from "../story/offers.js";
import { Cast, Charter, Listing, Style, World } from "../story/foundation.js";
import { asksForReflection } from "../story/novel.js";
import { ChapterOutline } from "../story/outline.js";
import { Plan } from "../story/plan.js";
import { Plot } from "../story/plot.js";
import { Finding } from "../story/review.js";
import { isOpen } from "../story/threads.js";
import { Audit, readAudit } from "./audit.js";
import { viewProposal } from "./proposals.js";
import { readBible } from "./read-bible.js";
import { bestRows, required } from "./rounds.js";

export const FoundationView = z.object({
  charter: Charter.optional(),
  world: World.optional(),
  cast: Cast.optional(),
  style: Style.optional(),
  plot: Plot.optional(),
  listing: Listing.optional(),
  outline: z.array(ChapterOutline.extend({ chapter: z.int() })),
});

/** What there is to judge at a checkpoint. Which parts are there depends on its kind. */
export const UnderReview = z.object({
  foundation: FoundationView.optional(),
  plan: Plan.optional(),
  proposals: z.array(Proposal).describe("The first 200 that are pending."),
  draft: z
    .object({ title: z.string(), text: z.string(), findings: z.array(Finding), score: z.int().nullish() })
    .optional(),
  audit: Audit.optional(),
  reflection: z
    .object({
      theme: z.string(),
      arcs: z.array(z.object({ name: z.string(), intended: z.string(), lately: z.array(z.string()) })),
    })
    .optional()
    .describe("Every fifth chapter: what to hold the book against."),
  story: z
    .object({
      storySoFar: z.string().nullable(),
      relationships: z.array(Relationship),
      ranks: z.array(z.object({ name: z.string(), rank: z.string() })),
      openThreads: z.array(Thread),
    })
    .optional(),
});
export type UnderReview = z.infer<typeof UnderReview>;

export async function viewFoundation(db: Db, novelId: string): Promise<z.infer<typeof FoundationView>> {
  return {
    ...(await readFoundation(db, novelId)),
    outline: bodiesOf(await listDocuments(db, novelId, "outline", { from: 1, to: MAX_CHAPTERS })),
  };
}

async function storyAt(db: Db, novelId: string, chapter: number): Promise<UnderReview["story"]> {
  const bible = await readBible(db, novelId, chapter);
  const [summary] = await listDocuments(db, novelId, "rolling-summary", { from: chapter, to: chapter });
  return {
    storySoFar: summary?.body.text ?? null,
    relationships: bible.relationships,
    ranks: ranksOf(bible),
    openThreads: bible.threads.filter(isOpen),
  };
}

async function reflectionAt(db: Db, novelId: string, chapter: number): Promise<UnderReview["reflection"]> {
  const { charter } = await readFoundation(db, novelId);
  const plans = bodiesOf(await listDocuments(db, novelId, "plan", { from: chapter - 9, to: chapter }));
  const arcs = (await readBible(db, novelId, chapter)).entities.flatMap((person) => {
    const lately = plans
      .filter(({ insight }) => insight.learns && findNamed([person], insight.who))
      .map(({ insight }) => insight.learns);
    return person.card && person.card.role !== "supporting"
      ? [{ name: person.name, intended: person.card.arc, lately }]
      : [];
  });
  return { theme: charter?.theme ?? "", arcs };
}

async function readWork(db: Db, novel: Novel, checkpoint: CheckpointRow): Promise<Omit<UnderReview, "proposals">> {
  const chapter = checkpoint.chapter ?? novel.chaptersDone;
  switch (checkpoint.kind) {
    case "foundation":
      return { foundation: await viewFoundation(db, novel.id) };
    case "plan":
      return { plan: workAt(bestRows(await listWork(db, checkpoint.takeId))).plan };
    case "quality": {
      if (checkpoint.chapter === null) return { audit: await readAudit(db, novel) };
      const { plan, draft, judgement } = required(
        workAt(bestRows(await listWork(db, checkpoint.takeId))),
        "plan",
        "draft",
        "judgement",
      );
      return { draft: { title: plan.title, ...draft, ...judgement } };
    }
    case "chapter":
      return {
        draft: (await listChapters(db, novel.id, chapter, 1))[0],
        story: await storyAt(db, novel.id, chapter),
        reflection: asksForReflection(chapter, novel.reviews) ? await reflectionAt(db, novel.id, chapter) : undefined,
      };
    case "final":
      return { story: await storyAt(db, novel.id, chapter), audit: await readAudit(db, novel) };
    default:
      return {};
  }
}

export async function readUnderReview(db: Db, novel: Novel, checkpoint: CheckpointRow): Promise<UnderReview> {
  const pending = await listProposals(db, novel.id, { status: "pending", limit: 200 });
  return { ...(await readWork(db, novel, checkpoint)), proposals: pending.map(viewProposal) };
}
