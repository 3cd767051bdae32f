import { type ChapterVersion, findChapter, findFirstToRead, type NewChapter } from "../../db/chapters/chapters.js";
import { endSettling } from "../../db/chapters/settling.js";
import type { Db } from "../../db/connect.js";
import { BY_AUTHOR } from "../../db/novels/change-log.js";
import { type Novel, raiseRevision, updateNovel, withNovel } from "../../db/novels/novels.js";
import { listSources } from "../../db/research/research.js";
import { listUnreadOverrides } from "../../db/runs/overrides.js";
import { listPendingTakes } from "../../db/runs/takes.js";
import { idOfChapter } from "../../domain/bible/ids.js";
import { Refusal } from "../../domain/refusal.js";
import type { TakeKind } from "../../domain/runs/steps.js";
import { oneLine } from "../../domain/text/strings.js";
import type { Prompts } from "../../settings/prompts.js";
import { foldBible } from "../bible/fold.js";
import { recordChapterImpact } from "../impacts/impacts.js";
import { changeNovel } from "../novels/change-novel.js";
import { assertInLibrary, assertUnlocked } from "../novels/locks.js";
import { hasUnreadCast } from "../novels/material.js";
import { changeBookLength, discardTake } from "../takes/discard-take.js";
import { addChapter } from "./add-chapter.js";
import { carryFindings } from "./carry-findings.js";
import { changesNoFact, saveWithSameReading } from "./keep-reading.js";
import { readSoon, replaceSummaries } from "./outdate-summaries.js";
import { getChapterVersion, noChapter } from "./read-chapters.js";

/** Returns the version that is about to be replaced, if any. */
export async function assertEditable(
  tx: Db,
  novel: Novel,
  number: number,
  baseVersion: number | undefined,
): Promise<ChapterVersion | undefined> {
  assertInLibrary(novel);
  if (number > novel.chaptersDone + 1) throw noChapter(novel, number);
  assertUnlocked(novel, [number]);
  const current = await findChapter(tx, novel.id, number);
  const version = current?.version ?? 0;
  if ((baseVersion ?? version) === version) return current;
  throw new Refusal(
    "conflict",
    "stale-version",
    `Chapter ${number} is at version ${version}, not ${baseVersion}. Read it again and reapply the edit.`,
  );
}

async function discardOpenTakes(tx: Db, novel: Novel, number: number, kinds: TakeKind[]): Promise<void> {
  for (const take of await listPendingTakes(tx, novel.id))
    if (kinds.includes(take.kind) && take.chapter === number && take.status === "open") await discardTake(tx, take);
}

/**
 * Saves a version that did not come from the run. With its reading it enters the bible at once. Without, it is read
 * once it has settled, unless the author has stopped the novel or not yet started it.
 */
export async function saveVersion(
  tx: Db,
  novel: Novel,
  chapter: Omit<NewChapter, "label" | "volume" | "words" | "takeId">,
): Promise<void> {
  const { number, extraction } = chapter;
  await discardOpenTakes(tx, novel, number, extraction ? ["chapter", "reading"] : ["chapter"]);
  await changeBookLength(tx, novel, Math.max(novel.chaptersPlanned, number));
  await raiseRevision(tx, novel);
  if (chapter.via === "edit" || chapter.via === "revision") await carryFindings(tx, novel.id, chapter);
  await addChapter(tx, novel, { ...chapter, takeId: null });
  if (!extraction) return readSoon(tx, novel);

  // Summaries that were made at another place in the book tell of other chapters.
  const { chapter: own } = extraction.summaries;
  await replaceSummaries(tx, novel, number, own.from === number ? extraction.summaries : { chapter: own }, BY_AUTHOR);
  await readSoon(tx, novel);
  await foldBible(tx, novel, number);
  await recordChapterImpact(tx, novel, await getChapterVersion(tx, novel, number));
}

export interface ChapterEdit {
  text: string;
  title?: string;
  baseVersion: number;
}

export function editChapter(
  db: Db,
  prompts: Prompts,
  novelId: string,
  number: number,
  { text, title, baseVersion }: ChapterEdit,
): Promise<void> {
  return changeNovel(db, novelId, async (tx, novel) => {
    const current = await assertEditable(tx, novel, number, baseVersion);
    const chapter = {
      number,
      text,
      title: oneLine(title ?? current?.title ?? ""),
      author: "author",
      via: "edit",
    } as const;
    if (!current || !changesNoFact(current, text))
      return saveVersion(tx, novel, { ...chapter, findings: [], extraction: null });
    // A redo that is under way would be committed over the author's text.
    if (text !== current.text) await discardOpenTakes(tx, novel, number, ["chapter"]);
    await saveWithSameReading(tx, prompts, novel, current, chapter);
  });
}

/** An old version comes back as the newest, with what was read in it then. So does the next chapter after a rewind. */
export function restoreVersion(
  db: Db,
  novelId: string,
  number: number,
  wanted: { version: number; baseVersion?: number },
): Promise<void> {
  return changeNovel(db, novelId, async (tx, novel) => {
    const current = await assertEditable(tx, novel, number, wanted.baseVersion);
    const old = await getChapterVersion(tx, novel, number, wanted.version);
    const { title, text, author, findings, extraction } = old;
    assertNotFiller(novel, old);
    // A chapter that joins the book must be summed up into the story so far, which only a reading does.
    await saveVersion(tx, novel, {
      number,
      title,
      text,
      author,
      findings,
      via: "restore",
      extraction: current?.extraction || current?.lastReadId ? extraction : null,
    });
  });
}

/** Has what is unread read now, without going on with the novel. */
export function readNow(db: Db, novelId: string): Promise<void> {
  return changeNovel(db, novelId, async (tx, novel) => {
    assertInLibrary(novel);
    await endSettling(tx, novelId);
    const isUnread =
      (await findFirstToRead(tx, novelId)) ??
      (await listUnreadOverrides(tx, novelId, 1))[0] ??
      (await listSources(tx, novelId, 1, { read: false }))[0];
    if (isUnread ?? (await hasUnreadCast(tx, novel))) await updateNovel(tx, novel, { isReading: true });
  });
}

export function assertNotFiller(novel: Novel, { isFiller, version }: ChapterVersion): void {
  const detail = `Version ${version} is filler from a rehearsal, and cannot come back into a real book.`;
  if (isFiller && !novel.rehearsal) throw new Refusal("conflict", "version-is-filler", detail);
}

/** Takes the novel's lock, so that the chapter stays where it is until the transaction ends. */
export function assertChapterAt(tx: Db, novelId: string, number: number, id: string): Promise<void> {
  return withNovel(tx, novelId, async () => {
    const current = await findChapter(tx, novelId, number);
    if (current && idOfChapter(novelId, current.serial) === id) return;
    const detail = `The chapters have changed their order, and that one is no longer number ${number}. Nothing was changed. Look it up again.`;
    throw new Refusal("conflict", "chapter-moved", detail);
  });
}
