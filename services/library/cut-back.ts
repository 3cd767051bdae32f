import { type Entry, limitStrikes, listEntriesFrom, retractReadAfter, reviseBible } from "../../db/bible/entries.js";
import { retractChapters } from "../../db/chapters/chapters.js";
import { deleteFindingsAfter, listFindings } from "../../db/chapters/findings.js";
import { deleteImpactsAfter } from "../../db/chapters/impacts.js";
import { listSummariesMovedPast } from "../../db/chapters/order.js";
import { rewriteDocuments } from "../../db/chapters/renumber.js";
import type { Db } from "../../db/connect.js";
import { BY_AUTHOR } from "../../db/novels/change-log.js";
import {
  carryDocument,
  deleteDocuments,
  type Document,
  listDocuments,
  listDocumentVersions,
  retractDocuments,
} from "../../db/novels/documents.js";
import { type Novel, raiseRevision, updateNovel } from "../../db/novels/novels.js";
import { closeCheckpoint, findOpenCheckpoint } from "../../db/runs/checkpoints.js";
import { pageOverrides, rewordOverride, withdrawOverride } from "../../db/runs/overrides.js";
import { discardTakesAfter, listPendingTakes } from "../../db/runs/takes.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { windowStart } from "../../domain/context/window.js";
import { Refusal } from "../../domain/refusal.js";
import type { Language } from "../../domain/text/language.js";
import { foldBible } from "../bible/fold.js";
import { withLaterRenames } from "../bible/later-renames.js";
import { setNextDraftAside } from "../drafts/next-chapter.js";
import { cancelJob, listRunningJobs } from "../jobs/jobs.js";
import { trimIndex } from "../novels/indexing.js";
import { discardTake } from "../takes/discard-take.js";

const ALL = 2 ** 30;
const OF_A_CHAPTER = [
  "plan",
  "report",
  "reader-note",
  "chapter-summary",
  "rolling-summary",
  "arc-summary",
  "volume-summary",
] as const;

/** The plot goes back to the last that was made by then, or is `gone` if none was. Nothing, if it stays as it is. */
export async function plotAfterCut(db: Db, novel: Novel, last: number): Promise<Document<"plot"> | "gone" | undefined> {
  const versions = await listDocumentVersions(db, novel.id, { kind: "plot", chapter: 0 }, ALL);
  const current = versions.find(({ retracted }) => retracted === null);
  const then = versions.findLast(({ body }) => (body.volumes[0]?.from ?? 1) <= last + 1);
  return !current || current === then ? undefined : (then ?? "gone");
}

/** What the author or a plot dated to the chapters that go. */
export async function listDatedAfter(db: Db, novel: Novel, last: number): Promise<Entry[]> {
  return (await listEntriesFrom(db, novel.id, ["author", "plot"], last + 1)).filter(
    ({ row }) => row.source === "plot" || row.since <= novel.chaptersDone,
  );
}

/** A foundation that was laid on later chapters goes with them. */
async function rewindPlot(tx: Db, novel: Novel, last: number): Promise<void> {
  const then = await plotAfterCut(tx, novel, last);
  if (!then) return;
  if (then !== "gone") {
    const body = await withLaterRenames(tx, novel.id, then);
    await carryDocument(tx, novel, then, body);
    return;
  }
  for (const kind of ["development", "treatment", "charter", "world", "style", "cast", "plot"] as const)
    await retractDocuments(tx, novel, kind, { from: 0, to: 0 }, true);
  await foldBible(tx, novel, 0, BY_AUTHOR, []);
}

/** A review of chapters that have gone goes with them, and so does what it made of the volume. */
async function rewindArc(tx: Db, novel: Novel, last: number): Promise<void> {
  const versions = await listDocumentVersions(tx, novel.id, { kind: "current-arc", chapter: 0 }, ALL);
  const gone = versions.filter(({ body }) => body.from > last + 1);
  await deleteDocuments(tx, gone);
  const then = versions.findLast((version) => !gone.includes(version));
  if (!then || then.retracted === null) return;
  await carryDocument(tx, novel, then, await withLaterRenames(tx, novel.id, then));
}

async function stopWork(tx: Db, novel: Novel, last: number): Promise<void> {
  for (const take of await listPendingTakes(tx, novel.id)) {
    // A foundation that stays is still to be approved.
    if (take.kind !== "foundation" || take.chapter > last + 1 || take.status === "open") await discardTake(tx, take);
  }
  const open = await findOpenCheckpoint(tx, novel.id);
  if (open) await closeCheckpoint(tx, open.id, "voided");
  await discardTakesAfter(tx, novel.id, last);
  for (const { id, kind } of await listRunningJobs(tx, novel.id))
    if (kind !== "cover" && kind !== "comments") await cancelJob(tx, id);
}

/** A conflict in a chapter that stays is still to be made good, if the chapter that did so has gone. */
async function rewindFindings(tx: Db, novel: Novel, last: number): Promise<void> {
  await deleteFindingsAfter(tx, novel.id, last);
  const staying = new Set((await listFindings(tx, novel.id, { status: "forwarded" })).map(({ id }) => id));
  for (const override of await pageOverrides(tx, novel.id, ALL)) {
    if (!override.findingId || override.withdrawnAt || override.fromChapter <= last) continue;
    if (staying.has(override.findingId))
      await rewordOverride(tx, override, { fromChapter: last + 1, toChapter: last + 1 });
    else await withdrawOverride(tx, override.id);
  }
}

/**
 * Takes the story back to the end of chapter `last`. What the author said of the chapters that go goes with them;
 * their outlines, their overrides and what they have dated to chapters not yet written all stay.
 */
export async function cutBack(tx: Db, novel: Novel, last: number, originalId = novel.id): Promise<void> {
  const gone = { from: last + 1, to: novel.chaptersDone };
  const later = { from: last + 1, to: MAX_CHAPTERS };
  await raiseRevision(tx, novel);
  await stopWork(tx, novel, last);
  await rewindFindings(tx, novel, last);
  await deleteImpactsAfter(tx, novel.id, last);
  await retractChapters(tx, novel, later);
  if (last < novel.chaptersDone) await setNextDraftAside(tx, novel.id);
  for (const kind of OF_A_CHAPTER) await retractDocuments(tx, novel, kind, gone, true);
  await retractDocuments(tx, novel, "outline", later, false);

  await reviseBible(tx, novel, { retract: await listDatedAfter(tx, novel, last), attribution: () => BY_AUTHOR });
  await retractReadAfter(tx, novel, last);
  await limitStrikes(tx, novel.id);
  await foldBible(tx, novel, last + 1);
  await rewindPlot(tx, novel, last);
  await rewindArc(tx, novel, last);
  await correctStorySoFar(tx, novel, last, originalId);
  await updateNovel(tx, novel, {
    chaptersDone: last,
    imported: Math.min(novel.imported, last),
    released: Math.min(novel.released, last),
    unlocked: novel.unlocked.filter((chapter) => chapter <= last),
    phase: last === 0 ? "foundation" : "writing",
    isReading: false,
  });
  await trimIndex(tx, novel);
}

export function assertWritten({ chaptersDone }: Novel, chapter: number, path: string): void {
  const message = `is past the ${chaptersDone} chapters that are written`;
  if (chapter > chaptersDone)
    throw new Refusal("conflict", "not-written", `Chapter ${chapter} ${message}.`, [{ path, message }]);
}

const NEVER_HAPPENED: Record<Language, string> = {
  zh: "以下的事已不在书中，都当没发生过：",
  en: "These events are no longer in the book, and never happened: ",
};

/** The story so far, at the last chapter and wherever a window may begin, may tell of one that was moved past it and has now gone. */
async function correctStorySoFar(tx: Db, novel: Novel, last: number, originalId: string): Promise<void> {
  for (const rolling of await listDocuments(tx, novel.id, "rolling-summary", {
    from: windowStart(last) - 1,
    to: last,
  })) {
    const gone = await listSummariesMovedPast(tx, originalId, rolling, last);
    if (gone.length === 0) continue;
    const text = `${rolling.body.text}\n\n${NEVER_HAPPENED[novel.brief.language]}${gone.join(" ")}`;
    // Its revision stays, since that tells which later edits it knows of.
    await rewriteDocuments(tx, novel.id, [{ ...rolling, body: { ...rolling.body, text } }]);
  }
}
