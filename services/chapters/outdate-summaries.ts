import { findFirstToRead } from "../../db/chapters/chapters.js";
import type { Db } from "../../db/connect.js";
import type { Attribution } from "../../db/novels/change-log.js";
import { carryDocument, findDocument, listDocuments, markOutdated } from "../../db/novels/documents.js";
import { type Novel, updateNovel } from "../../db/novels/novels.js";
import type { Summaries } from "../../domain/chapters/summaries.js";
import { hasUnreadCast } from "../novels/material.js";
import { putSummaries } from "./add-chapter.js";

/** Has the arc that holds a chapter summed up again, and with it the rest of its volume, since each arc builds on the last. */
export async function outdateArcAt(tx: Db, { id, chaptersDone }: Novel, chapter: number): Promise<void> {
  const [volume] = await listDocuments(tx, id, "volume-summary", { from: chapter, to: chaptersDone, first: 1 });
  const span = { from: chapter, to: volume?.chapter ?? chaptersDone };
  await markOutdated(tx, id, "arc-summary", span);
  await markOutdated(tx, id, "volume-summary", span);
}

/** Has what is unread or outdated seen to now, unless the author has stopped the novel or not yet started it. */
export async function readSoon(tx: Db, novel: Novel): Promise<void> {
  const isActive = novel.state === "running" || novel.state === "completed";
  if (isActive && ((await findFirstToRead(tx, novel.id)) ?? (await hasUnreadCast(tx, novel))))
    await updateNovel(tx, novel, { isReading: true });
}

/** After a change of order, the story so far is told again at the chapter that arrived, if one did, and at the last. */
export async function outdateStorySoFar(tx: Db, novel: Novel, arrived?: number): Promise<void> {
  // As the newest summary, that of the chapter is shown beside any story so far that does not know of it.
  const own = arrived ? await findDocument(tx, novel.id, { kind: "chapter-summary", chapter: arrived }) : undefined;
  if (own) await carryDocument(tx, novel, own);
  for (const chapter of [arrived ?? 0, novel.chaptersDone])
    await markOutdated(tx, novel.id, "rolling-summary", { from: chapter, to: chapter });
}

/** Puts in the summaries of a new text. If the chapter now tells something else, the arc that it lies within is outdated. */
export async function replaceSummaries(
  tx: Db,
  novel: Novel,
  chapter: number,
  summaries: Partial<Summaries>,
  attribution: Attribution,
): Promise<void> {
  const before = await findDocument(tx, novel.id, { kind: "chapter-summary", chapter });
  const isChanged = before && summaries.chapter && before.body.text !== summaries.chapter.text;
  if (isChanged) await outdateArcAt(tx, novel, chapter);
  await putSummaries(tx, novel, chapter, summaries, attribution);
}
