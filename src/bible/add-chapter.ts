import { BY_AUTHOR, logChanges } from "../db/change-log.js";
import { findChapter, insertChapterVersion, type NewChapter } from "../db/chapters.js";
import type { Db } from "../db/connect.js";
import { appendEvent } from "../db/events.js";
import { addMemories, forgetPassages, type Memory } from "../db/memories.js";
import { type Novel, updateNovel } from "../db/novels.js";
import type { Language } from "../story/language.js";
import { countWords } from "../story/lengths.js";
import { blockersOf } from "../story/review.js";
import { passagesOf } from "../story/terms.js";
import { readNumbering } from "./imported.js";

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

/** Adds a version of a chapter, whoever wrote it. */
export async function addChapter(
  tx: Db,
  novel: Novel,
  chapter: Omit<NewChapter, "label" | "volume" | "words">,
  agency = BY_AUTHOR,
): Promise<void> {
  const { language } = novel.brief;
  const { number, title, text, findings } = chapter;
  const words = countWords(text, language);
  const before = number <= novel.chaptersDone ? await findChapter(tx, novel.id, number) : undefined;
  const { id, version } = await insertChapterVersion(tx, novel, {
    ...chapter,
    label: before?.label ?? (await readNumbering(tx, novel)).heading(number),
    volume: before?.volume ?? null,
    words,
  });
  await forgetPassages(tx, novel, number);
  await addMemories(tx, novel, memoriesOf(chapter, language));
  await logChanges(tx, novel, [
    { ...agency, action: "added", kind: "chapter", entryId: id, chapter: number, gist: title },
  ]);
  await updateNovel(tx, novel, { chaptersDone: Math.max(novel.chaptersDone, number) });
  const passed = blockersOf(findings).length === 0;
  await appendEvent(tx, novel.id, { type: "chapter", chapter: number, version, title, words, passed });
}
