import { type ChapterVersion, saveExtraction } from "../../db/chapters/chapters.js";
import { clearOutdated, findDocument } from "../../db/novels/documents.js";
import { workAt } from "../../db/runs/takes.js";
import type { Reading } from "../../domain/bible/changes.js";
import { type Summaries, SummaryLevel } from "../../domain/chapters/summaries.js";
import { putSummaries } from "../chapters/add-chapter.js";
import { getChapterVersion } from "../chapters/read-chapters.js";
import { reportOn } from "../checks/reports.js";
import { recordChapterImpact } from "../impacts/impacts.js";
import { requireWork } from "../takes/take-work.js";
import { attributionOf, type Commit, putWorkDocument, readingOf, remember } from "./commit-parts.js";

/** A summary that the author has saved since this version is of this text, and stands. */
async function sparingAuthors(
  { tx, novel }: Commit,
  chapter: ChapterVersion,
  made: Summaries,
): Promise<Partial<Summaries>> {
  const left: Partial<Summaries> = {};
  for (const level of SummaryLevel.options) {
    const current = await findDocument(tx, novel.id, { kind: `${level}-summary`, chapter: chapter.number });
    if (current?.maker !== "author" || current.added <= chapter.added) left[level] = made[level];
  }
  return left;
}

/** A chapter that has been read has only its outdated summaries made again, and the story so far, which costs no more. */
async function commitSummaries(commit: Commit, chapter: ChapterVersion, reading: Reading): Promise<void> {
  const { tx, prompts, novel, rows } = commit;
  const { summary } = requireWork(workAt(rows), "summary");
  const wanted: Partial<Summaries> = {};
  for (const level of SummaryLevel.options) {
    const current = await findDocument(tx, novel.id, { kind: `${level}-summary`, chapter: chapter.number });
    if (current?.isOutdated || (level === "rolling" && current?.maker !== "author")) wanted[level] = summary[level];
  }
  await putSummaries(tx, novel, chapter.number, wanted, attributionOf(commit, "summary"));
  // The reading may be real, and outlast the rehearsal.
  if (!novel.rehearsal) await saveExtraction(tx, chapter.id, { ...reading, summaries: summary });
  if (chapter.via === "split" || chapter.via === "join")
    await putWorkDocument(
      commit,
      "report",
      chapter.number,
      await reportOn(tx, prompts, novel, chapter.number, chapter.text, rows),
      "critique",
    );
}

export async function commitReading(commit: Commit): Promise<void> {
  const { tx, novel, take, rows } = commit;
  const chapter = await getChapterVersion(tx, novel, take.chapter);
  if (chapter.extraction) await commitSummaries(commit, chapter, chapter.extraction);
  else {
    const { extraction, summary } = requireWork(workAt(rows), "extraction", "summary");
    await saveExtraction(tx, chapter.id, await readingOf(commit, { extraction, summary }, chapter.text));
    await remember(commit, chapter.text, await sparingAuthors(commit, chapter, summary));
    await recordChapterImpact(tx, novel, chapter);
  }
  await clearOutdated(tx, novel.id, chapter.number);
}
