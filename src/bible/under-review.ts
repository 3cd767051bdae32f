import { z } from "zod";
import { listChapters } from "../db/chapters.js";
import type { CheckpointRow } from "../db/checkpoints.js";
import type { Db } from "../db/connect.js";
import { listDocuments, readFoundation } from "../db/documents.js";
import type { Novel } from "../db/novels.js";
import { listWork } from "../db/takes.js";
import { isOpen, ranksOf, Relationship, Thread } from "../story/bible.js";
import { MAX_CHAPTERS } from "../story/brief.js";
import { Cast, Charter, Style, World } from "../story/foundation.js";
import { Plan } from "../story/plan.js";
import { ChapterOutline, Plot } from "../story/plot.js";
import { Finding } from "../story/review.js";
import { readBible } from "./read-bible.js";
import { bestWork, required } from "./rounds.js";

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
    outline: await listDocuments(db, novelId, "outline", { from: 1, to: MAX_CHAPTERS }),
  };
}

async function storyAt(db: Db, novelId: string, chapter: number): Promise<UnderReview["story"]> {
  const bible = await readBible(db, novelId, chapter);
  const [summary] = await listDocuments(db, novelId, "summary", { from: chapter, to: chapter });
  return {
    storySoFar: summary?.storySoFar ?? null,
    relationships: bible.relationships,
    ranks: ranksOf(bible),
    openThreads: bible.threads.filter(isOpen),
  };
}

export async function readUnderReview(db: Db, novel: Novel, checkpoint: CheckpointRow): Promise<UnderReview> {
  const chapter = checkpoint.chapter ?? novel.chaptersDone;
  switch (checkpoint.kind) {
    case "foundation":
      return { foundation: await viewFoundation(db, novel.id) };
    case "plan":
      return { plan: bestWork(await listWork(db, checkpoint.takeId)).plan };
    case "quality": {
      const { plan, draft, review } = required(
        bestWork(await listWork(db, checkpoint.takeId)),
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
