import { type Entry, ENTRY_KINDS, listRevised } from "../../db/bible/entries.js";
import { type ChapterVersion, findChapter, findVersionById } from "../../db/chapters/chapters.js";
import { listFindings, setFindingStatus } from "../../db/chapters/findings.js";
import { getImpact, type Impact, insertImpact, listImpacts, setImpactJob } from "../../db/chapters/impacts.js";
import type { Db } from "../../db/connect.js";
import { type Novel, withNovel } from "../../db/novels/novels.js";
import { appendEvent } from "../../db/runs/events.js";
import { getJob } from "../../db/runs/jobs.js";
import { isOutside } from "../../domain/chapters/move.js";
import { isUndone, type Reliance } from "../../domain/impacts/impact.js";
import { isDryRun } from "../../domain/jobs/jobs.js";
import { Refusal } from "../../domain/refusal.js";
import { withoutMarks } from "../../domain/text/marks.js";
import { paragraphsOf } from "../../domain/text/paragraphs.js";
import { openJob } from "../jobs/jobs.js";
import { type Changed, findReliance, isOfTheStory } from "./reliance.js";

/** A check of more chapters than this costs enough to be the author's decision. */
const CHECKED_UNASKED = 12;
const MOST_CHANGES = 200;
const MOST_UNDONE = 10;

/** What this revision did to the bible, less entries that it took out and put back as they were. */
async function netChanges(tx: Db, novel: Novel): Promise<Changed[]> {
  const { added, retracted } = await listRevised(tx, novel);
  const sense = ({ table, row }: Entry): string => `${table} ${row.since} ${row.gist}`;
  const only = (these: Entry[], those: Entry[], action: Changed["action"]): Changed[] => {
    const others = new Set(those.map(sense));
    return these.filter((entry) => !others.has(sense(entry))).map((entry) => ({ action, entry }));
  };
  return [...only(retracted, added, "retracted"), ...only(added, retracted, "added")];
}

export async function checkImpact(tx: Db, novel: Novel, { id, chapters }: Impact, rehearsal = false): Promise<string> {
  const jobId = await openJob(tx, novel, {
    kind: "impact",
    input: { impactId: id },
    steps: chapters.length,
    rehearsal,
  });
  // A dry run must not take the place of an earlier, real check.
  if (!isDryRun({ rehearsal }, novel)) await setImpactJob(tx, id, jobId);
  return jobId;
}

/** The conflicts that an earlier edit made leave the margins once this one takes it back. */
async function closeUndone(tx: Db, { novelId, chapter, changes: later, seq }: Impact): Promise<void> {
  for (const { jobId, chapters, changes } of await listImpacts(tx, novelId, MOST_UNDONE, { chapter, after: seq })) {
    const undone = chapters.filter((one) => isUndone(one, changes, later)).map((one) => one.chapter);
    if (!jobId || undone.length === 0) continue;
    const open = await listFindings(tx, novelId, { jobId, status: "open" });
    await setFindingStatus(
      tx,
      novelId,
      open.filter((one) => undone.includes(one.chapter)).map(({ id }) => id),
      "revised",
    );
  }
}

async function record(
  tx: Db,
  novel: Novel,
  edit: Pick<Impact, "chapter" | "version">,
  changed: Changed[],
  chapters: Reliance[],
): Promise<void> {
  const changes = changed.filter(isOfTheStory).map(({ action, entry: { table, row } }) => ({
    action,
    kind: ENTRY_KINDS[table],
    since: row.since,
    gist: row.gist,
    quote: row.quote,
  }));
  const impact = await insertImpact(tx, {
    ...edit,
    novelId: novel.id,
    changes,
    chapters: chapters.sort((a, b) => a.chapter - b.chapter),
  });
  await closeUndone(tx, impact);
  await appendEvent(tx, novel.id, { type: "impact", id: impact.id, chapter: edit.chapter });
  const maySpend =
    novel.place === "library" && (novel.isReading || novel.state === "running" || novel.state === "completed");
  if (maySpend && chapters.length > 0 && chapters.length <= CHECKED_UNASKED) await checkImpact(tx, novel, impact);
}

/**
 * Call it once a new version's reading is folded in. A model words the same facts differently each time, so a change
 * counts only if the passage that it cites is one that the edit touched, or it is someone's life or rank.
 */
export async function recordChapterImpact(tx: Db, novel: Novel, now: ChapterVersion): Promise<void> {
  // A chapter that was inserted before others that have been read takes the place of nothing.
  const isInserted = !now.lastReadId && (await findChapter(tx, novel.id, now.number + 1))?.extraction;
  const before = isInserted ? { ...now, text: "" } : await findVersionById(tx, now.lastReadId);
  if (!before) return;
  const [was, is] = [withoutMarks(before.text), withoutMarks(now.text)];
  const isReal = ({ action, entry: { table, row } }: Changed): boolean =>
    (table === "facts" && (row.attribute === "status" || row.attribute === "rank")) ||
    !row.quote ||
    !(action === "added" ? was : is).includes(withoutMarks(row.quote));
  const changes = (await netChanges(tx, novel))
    .filter((one) => one.entry.row.since === now.number && isReal(one))
    .slice(0, MOST_CHANGES);
  const chapters = await findReliance(tx, novel, changes);
  const ending = ({ text }: ChapterVersion): string | undefined => paragraphsOf(text).at(-1)?.text.trim();
  const next = now.number + 1;
  if (ending(before) !== ending(now) && next <= novel.chaptersDone && !chapters.some(({ chapter }) => chapter === next))
    chapters.push({ chapter: next, on: [], quote: null });
  await record(tx, novel, { chapter: now.number, version: now.version }, changes, chapters);
}

/** Call it once the author has edited entries. One that no written chapter relied on leaves no record. */
export async function recordEntryImpact(tx: Db, novel: Novel): Promise<void> {
  if (novel.chaptersDone === 0) return;
  const changes = (await netChanges(tx, novel)).slice(0, MOST_CHANGES);
  const chapters = await findReliance(tx, novel, changes);
  const chapter = Math.min(...changes.map(({ entry }) => entry.row.since));
  if (chapters.length > 0) await record(tx, novel, { chapter, version: null }, changes, chapters);
}

/** Returns the id of the job that checks it, which may be under way already. */
export function askForImpactCheck(db: Db, novelId: string, impactId: string, rehearsal?: boolean): Promise<string> {
  return withNovel(db, novelId, async (tx, novel) => {
    const impact = await getImpact(tx, novelId, impactId);
    if (
      impact.chapters.length === 0 ||
      impact.chapters.some(({ chapter }) => chapter > novel.chaptersDone && !isOutside(chapter))
    )
      throw new Refusal(
        "conflict",
        "nothing-to-check",
        "No later chapter relied on what this edit changed, or a rewind has taken them.",
      );
    const begun = impact.jobId === null ? undefined : await getJob(tx, impact.jobId);
    return begun?.state === "running" ? begun.id : checkImpact(tx, novel, impact, rehearsal);
  });
}

/** Call it once the chapters have a new order. `seams` are those that follow another chapter than they did. */
export async function recordOrderImpact(
  tx: Db,
  novel: Novel,
  chapter: number,
  changes: Changed[],
  relying: Reliance[],
  seams: number[],
): Promise<void> {
  const following = new Set(seams.filter((seam) => seam > 1 && seam <= novel.chaptersDone));
  const others = [...following].filter((seam) => !relying.some((one) => one.chapter === seam));
  const chapters = [...relying, ...others.map((seam) => ({ chapter: seam, on: [], quote: null }))].map((one) => ({
    ...one,
    follows: following.has(one.chapter),
  }));
  if (chapters.length > 0)
    await record(tx, novel, { chapter, version: null }, changes.slice(0, MOST_CHANGES), chapters);
}
