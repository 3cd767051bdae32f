import { z } from "zod";
import { listProposals } from "../../db/bible/proposals.js";
import { listChapters } from "../../db/chapters/chapters.js";
import type { Db } from "../../db/connect.js";
import { bodiesOf, findDocument, listDocuments, readFoundation } from "../../db/novels/documents.js";
import type { Novel } from "../../db/novels/novels.js";
import type { CheckpointRow } from "../../db/runs/checkpoints.js";
import { listWork, workAt } from "../../db/runs/takes.js";
import { Entity, findNamed, ranksOf, Relationship, Thread } from "../../domain/bible/bible.js";
import { isOpen } from "../../domain/bible/threads.js";
import { EditorsNotes, Finding } from "../../domain/checks/review.js";
import { asksForReflection } from "../../domain/novels/novel.js";
import { developmentOf } from "../../domain/planning/development.js";
import { Plan } from "../../domain/planning/plan.js";
import { Proposal } from "../../domain/proposals/agent-proposals.js";
import { readBible } from "../bible/read-bible.js";
import { readWithComing } from "../bible/read-coming.js";
import { Audit, readAudit } from "../checks/audit.js";
import { ArcView, findArcBegun } from "../planning/arcs.js";
import { DevelopmentView, FoundationView, viewDevelopment, viewFoundation } from "../planning/foundation.js";
import { viewProposal } from "../proposals/decide-proposals.js";
import { bestRows, requireWork } from "../takes/take-work.js";

/** What there is to judge at a checkpoint. Which parts are there depends on its kind. */
export const UnderReview = z.object({
  development: DevelopmentView.optional(),
  foundation: FoundationView.optional(),
  founded: z
    .object({ entities: z.array(Entity), threads: z.array(Thread) })
    .optional()
    .describe("The foundation's cast, world and threads as the bible has them now, with the author's edits."),
  arc: ArcView.optional().describe("An arc that has begun since the last checkpoint, with the review that shaped it."),
  plan: Plan.optional(),
  proposals: z.array(Proposal).describe("The first 200 that are pending."),
  draft: z
    .object({
      title: z.string(),
      text: z.string(),
      findings: z.array(Finding),
      score: z.int().nullish(),
      version: z.int().optional().describe("Of a chapter that is in the book."),
    })
    .optional(),
  notes: EditorsNotes.optional().describe("The editor's advice for the chapter after."),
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

async function readFounded(db: Db, { id, chaptersDone }: Novel): Promise<UnderReview["founded"]> {
  const { entities, threads } = await readWithComing(db, id, chaptersDone);
  return {
    entities: entities.filter(({ card, source }) => card || source !== "chapter"),
    threads: threads.filter(({ source }) => source !== "chapter"),
  };
}

async function readWork(db: Db, novel: Novel, checkpoint: CheckpointRow): Promise<Omit<UnderReview, "proposals">> {
  const chapter = checkpoint.chapter ?? novel.chaptersDone;
  switch (checkpoint.kind) {
    case "conception": {
      const development = developmentOf(workAt(await listWork(db, checkpoint.takeId)));
      return { development: development && viewDevelopment(development) };
    }
    case "foundation":
      return { foundation: await viewFoundation(db, novel), founded: await readFounded(db, novel) };
    case "plan":
      return {
        plan: workAt(bestRows(await listWork(db, checkpoint.takeId))).plan,
        arc: await findArcBegun(db, novel.id, chapter, chapter),
      };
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
        notes: (await findDocument(db, novel.id, { kind: "report", chapter }))?.body.notes,
        arc: await findArcBegun(db, novel.id, chapter - novel.reviews.everyChapters + 1, chapter),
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
