import { type ChapterVersion, findChapter, insertChapterVersion, type NewChapter } from "../../db/chapters/chapters.js";
import { serialAt } from "../../db/chapters/order.js";
import { setSettling } from "../../db/chapters/settling.js";
import type { Db } from "../../db/connect.js";
import {
  addMemories,
  addUnindexedMemories,
  forgetPassages,
  listPassages,
  type Memory,
} from "../../db/context/memories.js";
import { type Attribution, BY_AUTHOR, logChanges } from "../../db/novels/change-log.js";
import { putDocument } from "../../db/novels/documents.js";
import { type Novel, updateNovel } from "../../db/novels/novels.js";
import { appendEvent } from "../../db/runs/events.js";
import type { Heading } from "../../domain/chapters/headings.js";
import { settlingMs } from "../../domain/chapters/settling.js";
import { type Summaries, SummaryLevel } from "../../domain/chapters/summaries.js";
import { blockersOf } from "../../domain/checks/review.js";
import type { Language } from "../../domain/text/language.js";
import { countWords } from "../../domain/text/lengths.js";
import { passagesOf } from "../../domain/text/terms.js";
import { readNumbering } from "../novels/imported-book.js";
import { followDraft } from "./follow-draft.js";
import { offersIn } from "./offers.js";

export function memoriesOf(
  { number, text }: Pick<NewChapter, "number" | "text">,
  language: Language,
): Omit<Memory, "id">[] {
  return passagesOf(text, language).map(({ start, end }) => ({
    kind: "passage",
    chapter: number,
    entryId: null,
    text: text.slice(start, end).trim(),
  }));
}

/** A passage that an edit left alone stays, and with it the embedding that was paid for. */
async function replacePassages(
  tx: Db,
  novel: Novel,
  chapter: Pick<NewChapter, "number" | "text">,
  old: Memory[],
): Promise<void> {
  const spare = new Map(old.map(({ text, id }) => [text, id]));
  const kept: number[] = [];
  const fresh = memoriesOf(chapter, novel.brief.language).filter(({ text }) => {
    const id = spare.get(text);
    if (id !== undefined) kept.push(id);
    return !spare.delete(text);
  });
  if (old.length > 0) await forgetPassages(tx, novel, { from: chapter.number, to: chapter.number }, kept);
  await (novel.isIndexing ? addUnindexedMemories : addMemories)(tx, novel, fresh);
}

/** Adds a version of a chapter, whoever wrote it. */
export async function addChapter(
  tx: Db,
  novel: Novel,
  chapter: Omit<NewChapter, "label" | "volume" | "words"> & Partial<Heading & { serial: number }>,
  attribution = BY_AUTHOR,
): Promise<ChapterVersion> {
  const { language } = novel.brief;
  const { number, title, text, findings } = chapter;
  const words = countWords(text, language);
  const before = number <= novel.chaptersDone ? await findChapter(tx, novel.id, number) : undefined;
  const added = await insertChapterVersion(tx, novel, {
    ...chapter,
    serial: chapter.serial ?? before?.serial ?? (await serialAt(tx, novel.id, number)),
    label: chapter.label ?? before?.label ?? (await readNumbering(tx, novel)).heading(number),
    lastReadId: (before?.extraction ? before.id : before?.lastReadId) ?? null,
    volume: chapter.volume ?? before?.volume ?? null,
    words,
    offers: chapter.via === "edit" ? await offersIn(tx, novel, chapter, before) : null,
  });
  const { id, version } = added;
  await followDraft(tx, novel, added, !before && chapter.serial === undefined);
  if (before && [before, added].every(({ via }) => via === "edit" || via === "outside"))
    await setSettling(tx, id, settlingMs(added.createdAt.getTime() - before.createdAt.getTime(), before.settleMs));
  // While it is being indexed, the passages of a chapter that was rewound may still stand here.
  await replacePassages(
    tx,
    novel,
    chapter,
    before || novel.isIndexing ? await listPassages(tx, novel.id, [number]) : [],
  );
  await logChanges(tx, novel, [
    { ...attribution, action: "added", kind: "chapter", entryId: id, chapter: number, gist: title },
  ]);
  await updateNovel(tx, novel, { chaptersDone: Math.max(novel.chaptersDone, number) });
  const passed = blockersOf(findings).length === 0;
  await appendEvent(tx, novel.id, { type: "chapter", chapter: number, version, title, words, passed });
  return added;
}

export async function putSummaries(
  tx: Db,
  novel: Novel,
  chapter: number,
  summaries: Partial<Summaries>,
  attribution: Attribution,
): Promise<void> {
  for (const level of SummaryLevel.options) {
    const summary = summaries[level];
    if (summary)
      await putDocument(
        tx,
        novel,
        { kind: `${level}-summary`, chapter },
        level === "chapter" ? { ...summary, from: chapter } : summary,
        attribution,
      );
  }
}
