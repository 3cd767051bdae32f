import { type Entry, listEntriesFrom, reviseBible, type Row } from "../../db/bible/entries.js";
import { tallyAttempts } from "../../db/calls/usage.js";
import type { Db } from "../../db/connect.js";
import { BY_AUTHOR } from "../../db/novels/change-log.js";
import {
  carryDocument,
  deleteDocuments,
  type Document,
  listCurrentDocuments,
  listDocumentVersions,
  readFoundation,
  retractDocuments,
} from "../../db/novels/documents.js";
import {
  dropFillerExtras,
  findFirstFillerChapter,
  findRealPublication,
  forgetReading,
  inferRehearsalStart,
  listTakesSince,
  markFillerVersions,
} from "../../db/novels/filler.js";
import { type Novel, raiseRevision, updateNovel } from "../../db/novels/novels.js";
import { listOverridesOfTake, updateOverrides } from "../../db/runs/overrides.js";
import { listWork, type Take, updateTake, workAt } from "../../db/runs/takes.js";
import { sumOf } from "../../domain/calls/usage.js";
import { oneLine } from "../../domain/text/strings.js";
import { foldBible } from "../bible/fold.js";
import { withLaterRenames } from "../bible/later-renames.js";
import { seedBible } from "../bible/seed-bible.js";
import { workingTitle } from "../novels/create-novel.js";
import { discardTake } from "../takes/discard-take.js";

const ALL = 2 ** 30;

const MADE_BY: Partial<Record<Take["kind"], Document["kind"][]>> = {
  foundation: [
    "development",
    "treatment",
    "current-arc",
    "charter",
    "world",
    "style",
    "cast",
    "listing",
    "plot",
    "outline",
  ],
  "cast-sheet": ["cast-sheet"],
  arc: ["current-arc", "plot", "outline"],
  reading: ["chapter-summary", "rolling-summary", "arc-summary", "volume-summary", "report"],
};

/** The revision until which a rehearsal was a real book, or 0. */
export async function rehearsalStart(db: Db, novel: Novel): Promise<number> {
  return novel.rehearsal ? (novel.rehearsedFrom ?? inferRehearsalStart(db, novel)) : 0;
}

async function restoreDocuments(tx: Db, novel: Novel, from: number, takes: Take[]): Promise<void> {
  const made = new Set(
    takes.flatMap(
      ({ kind, chapter }) => MADE_BY[kind]?.map((one) => (kind === "reading" ? `${one} ${chapter}` : one)) ?? [],
    ),
  );
  for (const document of await listCurrentDocuments(tx, novel.id)) {
    const { kind, chapter, maker, added } = document;
    if (maker === "author" || added <= from || !(made.has(kind) || made.has(`${kind} ${chapter}`))) continue;
    const versions = await listDocumentVersions(tx, novel.id, document, ALL);
    const real = versions.find((one) => one.added <= from && (one.retracted ?? Infinity) > from);
    if (real) await carryDocument(tx, novel, real, await withLaterRenames(tx, novel.id, real));
    else await retractDocuments(tx, novel, kind, { from: chapter, to: chapter }, false);
  }
  // Each version of this is an arc of the book, so one of filler would still be listed, and a rewind could bring it back.
  const arcs = await listDocumentVersions(tx, novel.id, { kind: "current-arc", chapter: 0 }, ALL);
  await deleteDocuments(
    tx,
    arcs.filter(({ added, retracted }) => added > from && retracted !== null),
  );
}

async function restoreBible(tx: Db, novel: Novel, from: number, takes: Take[]): Promise<void> {
  // A take that only made summaries again has left the real reading alone.
  for (const take of takes)
    if (take.kind === "reading" && workAt(await listWork(tx, take.id)).extraction) await forgetReading(tx, take);
  const first = takes.find(({ kind }) => kind === "foundation" || kind === "arc");
  if (!first) {
    await foldBible(tx, novel, 1);
    return;
  }

  // A thread that a real chapter planted comes back with the fold, without the meaning that the rehearsal gave it.
  const isGivenMeaning = ({ table, row }: Entry): boolean =>
    table === "threads" && !row.plantIn && (row as Row<"threads">).added > from;
  const plotted = (await listEntriesFrom(tx, novel.id, ["plot"], 0)).filter(
    (entry) => entry.row.since >= first.chapter - 1 || isGivenMeaning(entry),
  );
  await reviseBible(tx, novel, { retract: plotted, attribution: () => BY_AUTHOR });
  const { world, cast, plot } = await readFoundation(tx, novel.id);
  if (world && cast && plot) await seedBible(tx, novel, { world, cast, plot }, undefined, () => BY_AUTHOR);
  else await foldBible(tx, novel, 0, BY_AUTHOR, []);
}

/** The rehearsal model leaves every override whole, and every outline as it was. */
async function unreadOverrides(tx: Db, novel: Novel, takes: Take[]): Promise<void> {
  for (const take of takes.filter(({ kind }) => kind === "override"))
    for (const { id, scopedBy } of await listOverridesOfTake(tx, novel.id, take.id))
      await updateOverrides(tx, [id], { isUnread: true, scopedBy: scopedBy === "author" ? scopedBy : null });
}

async function restoreTitle(tx: Db, novel: Novel, from: number): Promise<void> {
  const { charter, listing } = await readFoundation(tx, novel.id);
  const published = await findRealPublication(tx, novel.id, from);
  const real = (!novel.craft.listing && published?.title) || charter?.title;
  // A listed title was picked by the author, and no publisher replaces it.
  const title = novel.brief.title ?? (listing ? novel.title : real ? oneLine(real) : workingTitle(novel.brief));
  await updateNovel(tx, novel, {
    title,
    blurb: novel.hasOwnBlurb ? novel.blurb : ((published ?? listing)?.blurb ?? null),
  });
}

/**
 * Makes a book that was rehearsed real again, if it was real once and none of its chapters is filler. All else that the
 * rehearsal model made is taken out, and the chapters that it read are left to be read again. Needs the novel's lock.
 */
export async function endRehearsal(tx: Db, novel: Novel, journalOf = novel.id): Promise<void> {
  const from = await rehearsalStart(tx, novel);
  if (from === 0 || (await findFirstFillerChapter(tx, novel.id, from))) return;

  await markFillerVersions(tx, novel.id, from);
  await raiseRevision(tx, novel);
  const takes = (await listTakesSince(tx, novel.id, from)).filter(({ kind }) => kind !== "job");
  for (const take of takes) {
    await discardTake(tx, take);
    await updateTake(tx, take, { status: "discarded" });
  }
  await restoreDocuments(tx, novel, from, takes);
  await restoreBible(tx, novel, from, takes);
  await unreadOverrides(tx, novel, takes);
  await dropFillerExtras(tx, novel.id, from, journalOf);
  if (takes.some(({ kind }) => kind === "foundation" || kind === "finish")) await restoreTitle(tx, novel, from);
  await updateNovel(tx, novel, { rehearsal: false, rehearsedFrom: null });
  await updateNovel(tx, novel, sumOf(await tallyAttempts(tx, novel.id)));
}
