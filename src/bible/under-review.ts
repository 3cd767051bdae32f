import { z } from "zod";
import { listChapters } from "../db/chapters.js";
import type { CheckpointRow } from "../db/checkpoints.js";
import type { Db } from "../db/connect.js";
import { bodiesOf, listDocuments, readFoundation } from "../db/documents.js";
import type { Novel } from "../db/novels.js";
import { listProposals } from "../db/proposals.js";
import { listWork, workAt } from "../db/takes.js";
import { ranksOf, Relationship, Thread } from "../story/bible.js";
import { MAX_CHAPTERS } from "../story/brief.js";
import { Proposal } from "../story/changes.js";
import { Cast, Charter, Style, World } from "../story/foundation.js";
import { ChapterOutline } from "../story/outline.js";
import { Plan } from "../story/plan.js";
import { Plot } from "../story/plot.js";
import { Finding } from "../story/review.js";
import { isOpen } from "../story/threads.js";
import { viewProposal } from "./proposals.js";
import { readBible } from "./read-bible.js";
import { bestRows, required } from "./rounds.js";

export const FoundationView = z.object({
  charter: Charter.optional(),
  world: World.optional(),
  cast: Cast.optional(),
  style: Style.optional(),
  plot: Plot.optional(),
  outline: z.array(ChapterOutline.extend({ chapter: z.int() })),
});

/** What there is to judge at a checkpoint. Which parts are there depends on its kind. */
export const UnderReview = z.object({
  foundation: FoundationView.optional(),
  plan: Plan.optional(),
  proposals: z.array(Proposal).describe("The first 200 that are pending."),
  draft: z.object({ title: z.string(), text: z.string(), findings: z.array(Finding) }).optional(),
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

async function readWork(db: Db, novel: Novel, checkpoint: CheckpointRow): Promise<Omit<UnderReview, "proposals">> {
  const chapter = checkpoint.chapter ?? novel.chaptersDone;
  switch (checkpoint.kind) {
    case "foundation":
      return { foundation: await viewFoundation(db, novel.id) };
    case "plan":
      return { plan: workAt(bestRows(await listWork(db, checkpoint.takeId))).plan };
    case "quality": {
      const { plan, draft, review } = required(
        workAt(bestRows(await listWork(db, checkpoint.takeId))),
        "plan",
        "draft",
        "review",
      );
      return { draft: { title: plan.title, ...draft, ...review } };
    }
    case "chapter":
      return { draft: (await listChapters(db, novel.id, chapter, 1))[0], story: await storyAt(db, novel.id, chapter) };
    case "final":
      return { story: await storyAt(db, novel.id, chapter) };
    default:
      return {};
  }
}

export async function readUnderReview(db: Db, novel: Novel, checkpoint: CheckpointRow): Promise<UnderReview> {
  const pending = await listProposals(db, novel.id, { status: "pending", limit: 200 });
  return { ...(await readWork(db, novel, checkpoint)), proposals: pending.map(viewProposal) };
}
