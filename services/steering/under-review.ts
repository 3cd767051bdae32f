import { z } from "zod";
import { listProposals } from "../../db/bible/proposals.js";
import { listChapters } from "../../db/chapters/chapters.js";
import type { Db } from "../../db/connect.js";
import { bodiesOf, listDocuments, readFoundation } from "../../db/novels/documents.js";
import type { Novel } from "../../db/novels/novels.js";
import type { CheckpointRow } from "../../db/runs/checkpoints.js";
import { listWork, workAt } from "../../db/runs/takes.js";
import { findNamed, ranksOf, Relationship, Thread } from "../../domain/bible/bible.js";
import { isOpen } from "../../domain/bible/threads.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { Finding } from "../../domain/checks/review.js";
import { asksForReflection } from "../../domain/novels/novel.js";
import { Cast, Charter, Listing, Style, World } from "../../domain/planning/foundation.js";
import { ChapterOutline } from "../../domain/planning/outline.js";
import { Plan } from "../../domain/planning/plan.js";
import { Plot } from "../../domain/planning/plot.js";
import { Proposal } from "../../domain/proposals/agent-proposals.js";
import { readBible } from "../bible/read-bible.js";
import { Audit, readAudit } from "../checks/audit.js";
import { viewProposal } from "../proposals/decide-proposals.js";
import { bestRows, requireWork } from "../takes/take-work.js";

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
    outline: bodiesOf(await listDocuments(db, novelId, "outline", { from: 1, to: MAX_CHAPTERS })).map(
      ({ followed: _followed, ...outline }) => outline,
    ),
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
    const lately = plans.flatMap(({ cast }) => cast.find(({ name }) => findNamed([person], name))?.mood || []);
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
      const { plan, draft, judgement } = requireWork(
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
