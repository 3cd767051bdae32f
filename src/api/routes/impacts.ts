import { z } from "zod";
import { readNow } from "../../bible/edits/chapters.js";
import { checkImpact } from "../../bible/impacts.js";
import type { Db } from "../../db/connect.js";
import { getImpact, type Impact, listImpacts } from "../../db/impacts.js";
import { getJob, listParts } from "../../db/jobs.js";
import { type Novel, withNovel } from "../../db/novels.js";
import { MAX_CHAPTERS } from "../../story/brief.js";
import { NoArguments } from "../../story/commands.js";
import { ChangedEntry, Reliance } from "../../story/impact.js";
import { isDryRun } from "../../story/jobs.js";
import { Refusal } from "../../story/refusal.js";
import { Finding } from "../../story/review.js";
import type { ApiDeps, App } from "../deps.js";
import { editAndWake } from "../edits.js";
import { idempotent } from "../idempotent.js";
import { JobOptions, Started } from "../jobs.js";
import { readNovel } from "../read-novel.js";
import {
  EntryParams,
  NovelParams,
  PageQuery,
  pageSchema,
  PROBLEMS,
  readPage,
  wholeNumber,
  WriteHeaders,
} from "../schemas.js";
import { startSoon } from "../sweeper.js";

const ImpactView = z
  .object({
    id: z.string(),
    chapter: z.int(),
    version: z.int().nullable().describe("Of the chapter that was edited. Null for an edit of the bible."),
    changes: z.array(ChangedEntry),
    chapters: z.array(
      Reliance.extend({ conflicts: z.array(Finding).nullable().describe("Null until the checker has read it.") }),
    ),
    jobId: z.string().nullable().describe("Of the check, once one is started."),
    createdAt: z.date(),
  })
  .meta({ id: "Impact" });
export type ImpactView = z.infer<typeof ImpactView>;

async function viewImpact(tx: Db, novel: Novel, impact: Impact): Promise<ImpactView> {
  const job = impact.jobId === null ? undefined : await getJob<"impact">(tx, impact.jobId);
  // A check that was approved as a dry run finds nothing, which must not pass for a clean result.
  const checked = job && !isDryRun(job, novel) ? (job.result?.chapters ?? (await listParts(tx, job))) : [];
  const conflictsIn = (chapter: number): Finding[] | null =>
    checked.find((one) => one.chapter === chapter)?.findings ?? null;
  return { ...impact, chapters: impact.chapters.map((one) => ({ ...one, conflicts: conflictsIn(one.chapter) })) };
}

export function impactRoutes(app: App, deps: ApiDeps): void {
  const { db, workflows } = deps;
  const querystring = PageQuery.extend({ chapter: wholeNumber(0, MAX_CHAPTERS).optional() });

  app.post(
    "/novels/:id/read",
    {
      schema: {
        summary: "Read unread chapters into the bible now, without going on with the novel",
        params: NovelParams,
        headers: WriteHeaders,
        body: NoArguments.nullish(),
        response: { 202: NoArguments, ...PROBLEMS },
      },
    },
    async (request, reply) => {
      await editAndWake(deps, request, (tx) => readNow(tx, request.params.id));
      return reply.code(202).send({});
    },
  );

  app.get(
    "/novels/:id/impacts",
    {
      schema: {
        summary: "What each edit changed in the bible, and the later chapters that relied on it, newest first",
        params: NovelParams,
        querystring,
        response: { 200: pageSchema(ImpactView), ...PROBLEMS },
      },
    },
    (request) =>
      readNovel(db, request, async (tx, novel) => {
        const { limit, ...filter } = request.query;
        const page = await readPage(
          limit,
          (rows) => listImpacts(tx, novel.id, rows, filter),
          ({ seq }) => seq,
        );
        const items = [];
        for (const impact of page.items) items.push(await viewImpact(tx, novel, impact));
        return { ...page, items };
      }),
  );

  app.post(
    "/novels/:id/impacts/:entryId/check",
    {
      schema: {
        summary: "Have the checker read those chapters, at a call each",
        params: EntryParams,
        headers: WriteHeaders,
        body: JobOptions.nullish(),
        response: { 202: Started, ...PROBLEMS },
      },
    },
    async (request, reply) => {
      const jobId = await idempotent(db, request, (outer) =>
        withNovel(outer, request.params.id, async (tx, novel) => {
          const impact = await getImpact(tx, novel.id, request.params.entryId);
          if (impact.chapters.length === 0 || impact.chapters.some(({ chapter }) => chapter > novel.chaptersDone))
            throw new Refusal(
              "conflict",
              "nothing-to-check",
              "No later chapter relied on what this edit changed, or a rewind has taken them.",
            );
          const begun = impact.jobId === null ? undefined : await getJob(tx, impact.jobId);
          return begun?.state === "running" ? begun.id : checkImpact(tx, novel, impact, request.body?.rehearsal);
        }),
      );
      await startSoon(workflows.startJob(jobId), request.log);
      return reply.code(202).send({ jobId });
    },
  );
}
