import { z } from "zod";
import { listStandingIds } from "../../db/bible/bible.js";
import { findChapter, listChapterHeads } from "../../db/chapters/chapters.js";
import type { Db } from "../../db/connect.js";
import { findDocument, listDocuments } from "../../db/novels/documents.js";
import { type Novel, withNovel } from "../../db/novels/novels.js";
import { listCards, listSources } from "../../db/research/research.js";
import {
  assertMayWork,
  getTake,
  insertTake,
  listChapterTakes,
  putWork,
  type Take,
  updateTake,
} from "../../db/runs/takes.js";
import { findNamed } from "../../domain/bible/bible.js";
import { fullName } from "../../domain/bible/mentions.js";
import { isOpen } from "../../domain/bible/threads.js";
import type { TakeRef } from "../../domain/calls/take-ref.js";
import { directionsFor } from "../../domain/checks/audit-directions.js";
import { auditBook, type Book, Metric } from "../../domain/checks/audit.js";
import { Finding, isLocal } from "../../domain/checks/review.js";
import type { AuditOutcome } from "../../domain/runs/steps.js";
import { readEntities, readThreads } from "../bible/read-bible.js";

export const Audit = z.object({
  passed: z.boolean(),
  metrics: z.array(Metric),
  revisions: z.array(
    z.object({
      chapter: z.int(),
      status: z
        .enum(["due", "tried", "proposed"])
        .describe(
          "A chapter that the author wrote, approved or released is only proposed: an override with `redo` has it done.",
        ),
      findings: z.array(Finding),
    }),
  ),
});
export type Audit = z.infer<typeof Audit>;

const MOST_CARDS = 100_000;

/** The audit of the book as it stands. It reads stored measures, and calls no model. */
export async function readAudit(db: Db, novel: Novel): Promise<Audit> {
  const moment = { novelId: novel.id, asOf: novel.chaptersDone };
  const [heads, reports, takes, cards, sources, threads, { entities }] = await Promise.all([
    listChapterHeads(db, novel.id),
    listDocuments(db, novel.id, "report", { from: 1, to: novel.chaptersDone }),
    listChapterTakes(db, novel.id),
    listCards(db, novel.id, MOST_CARDS),
    listSources(db, novel.id, 1),
    readThreads(db, moment),
    listStandingIds(db, moment, 100).then((ids) => readEntities(db, moment, ids)),
  ]);
  const reportOf = new Map(reports.map(({ chapter, body }) => [chapter, body]));
  const dismissed = new Set(takes.filter(({ approved }) => approved.includes("quality")).map(({ id }) => id));
  const changed = new Set(
    reports
      .flatMap(({ body }) => body.marks?.changed ?? [])
      .map((name) => findNamed(entities, fullName(name, entities))),
  );
  const book: Book = {
    // Imported chapters were not written to the brief, so they are not held to it.
    chapters: heads.slice(novel.imported).map(({ number, takeId, findings }) => ({
      number,
      findings,
      isAuthors: takeId === null,
      isDismissed: dismissed.has(takeId ?? ""),
      report: reportOf.get(number),
    })),
    planned: novel.chaptersPlanned - novel.imported,
    wordsPerChapter: novel.brief.wordsPerChapter,
    protagonists: entities
      .filter(({ card }) => card?.role === "protagonist")
      .map((one) => ({ name: one.name, changes: changed.has(one) })),
    cards: { all: cards.length, sourced: cards.filter(({ status }) => status === "sourced").length },
    hasSources: sources.length > 0,
    threads: {
      resolved: threads.filter(({ status }) => status === "resolved").length,
      open: threads.filter(isOpen).length,
    },
    readsSensitivity: novel.craft.sensitivity.enabled,
  };

  const metrics = auditBook(book, novel.craft.audit);
  // To approve a chapter's checkpoint is to approve the book up to there, and a book that was once finished is settled.
  const approvedTo = Math.max(
    novel.released,
    ...takes
      .filter(
        ({ approved, kind, status }) =>
          approved.includes("chapter") || approved.includes("final") || (kind === "finish" && status === "committed"),
      )
      .map(({ chapter }) => chapter),
  );
  const tried = new Set(takes.filter(({ redoAt }) => redoAt === "audit").map(({ chapter }) => chapter));
  const revisions = book.chapters.flatMap((chapter) => {
    const { number, isAuthors, isDismissed } = chapter;
    const findings = directionsFor(chapter, metrics, book, novel.brief.language);
    const status =
      isAuthors || isDismissed || number <= approvedTo
        ? ("proposed" as const)
        : tried.has(number)
          ? ("tried" as const)
          : ("due" as const);
    return findings.length > 0 ? [{ chapter: number, status, findings }] : [];
  });
  return { passed: metrics.every(({ status }) => status !== "fail"), metrics, revisions };
}

/** Gives a take the audit's findings as the round before its first, so that it revises the chapter under the plan that it has. */
export async function seedRevision(tx: Db, take: Take, findings: Finding[]): Promise<void> {
  const { novelId, chapter } = take;
  const key = { takeId: take.id, round: 0, revision: 0 };
  await putWork(tx, { ...key, kind: "judgement" }, { findings, score: null, consistency: null });
  const [written, plan] = await Promise.all([
    findChapter(tx, novelId, chapter),
    findDocument(tx, novelId, { kind: "plan", chapter }),
  ]);
  if (!written || !plan) return;

  const open = findings.some(({ rule }) => rule === "threads")
    ? (await readThreads(tx, { novelId, asOf: chapter })).filter(isOpen)
    : [];
  await putWork(
    tx,
    { ...key, kind: "plan" },
    { ...plan.body, resolve: [...new Set([...plan.body.resolve, ...open.map(({ name }) => name)])] },
  );
  await putWork(tx, { ...key, kind: "draft" }, { text: written.text });
  await updateTake(tx, take, {
    approach: take.redoAt === "audit" && isLocal(written.text, findings) ? "mend" : "revise",
  });
}

/** Audits the finished book. While a chapter's one revision is due, it opens that, and is asked again afterwards. */
export function auditTake(db: Db, takeRef: TakeRef): Promise<AuditOutcome> {
  return withNovel(db, takeRef.novelId, async (tx, novel) => {
    await assertMayWork(tx, novel, await getTake(tx, takeRef.takeId));
    if ((await listChapterTakes(tx, novel.id)).some(({ status, kind }) => status === "open" && kind === "chapter"))
      return "revising";
    const { passed, revisions } = await readAudit(tx, novel);
    const due = revisions.find(({ status }) => status === "due");
    if (due) {
      const { chapter, findings } = due;
      await seedRevision(
        tx,
        await insertTake(tx, novel, { kind: "chapter", chapter, through: chapter, redoAt: "audit" }),
        findings,
      );
    }
    return due ? "revising" : passed ? "passed" : "failed";
  });
}
