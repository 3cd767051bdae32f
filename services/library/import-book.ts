import { insertFirstVersions } from "../../db/chapters/chapters.js";
import type { Db } from "../../db/connect.js";
import { addUnindexedMemories } from "../../db/context/memories.js";
import { BY_AUTHOR, logChanges } from "../../db/novels/change-log.js";
import { putDocument } from "../../db/novels/documents.js";
import { type Novel, raiseRevision, updateNovel } from "../../db/novels/novels.js";
import type { BriefRequest } from "../../domain/novels/brief.js";
import type { Language } from "../../domain/text/language.js";
import type { Models } from "../../settings/models.js";
import type { Prompts } from "../../settings/prompts.js";
import { memoriesOf } from "../chapters/add-chapter.js";
import { createNovel } from "../novels/create-novel.js";

export interface ImportedBook extends Pick<BriefRequest, "preset" | "genre"> {
  title: string;
  author: string | null;
  language: Language;
  traditional: boolean;
  /** The file is an export of a rehearsal. */
  rehearsal: boolean;
  front: string;
  back: string;
  chapters: { number: number; label: string; volume: string | null; title: string; text: string; words: number }[];
}

const PREMISES: Record<Language, (title: string) => string> = {
  zh: (title) => `接着已有的正文，续写《${title}》。`,
  en: (title) => `Go on with the novel "${title}" from where its text stops.`,
};

const LATEST_CHAPTERS = 21;
/** So much is stored at a time, between which other requests are served. */
const BATCH_CHARACTERS = 100_000;

function usualLength({ chapters }: ImportedBook): number {
  const lengths = chapters
    .slice(-LATEST_CHAPTERS)
    .map(({ words }) => words)
    .sort((a, b) => a - b);
  return Math.min(20_000, Math.max(200, lengths[lengths.length >> 1] ?? 0));
}

function* batchesOf(chapters: ImportedBook["chapters"]): Generator<ImportedBook["chapters"]> {
  let [start, size] = [0, 0];
  for (const [index, { text }] of chapters.entries()) {
    size += text.length + 100;
    if (size < BATCH_CHARACTERS && index < chapters.length - 1) continue;
    yield chapters.slice(start, index + 1);
    [start, size] = [index + 1, 0];
  }
}

/** Stores a book as an idle novel whose chapters are the author's, and unread. It is open-ended until the author asks for its end. */
export async function importBook(tx: Db, book: ImportedBook, models: Models, prompts: Prompts): Promise<Novel> {
  const { title, author, language, traditional, preset, genre, front, back, chapters } = book;
  const brief = {
    premise: PREMISES[language](title),
    author: author ?? undefined,
    chapters: chapters.length,
    wordsPerChapter: usualLength(book),
    openEnded: true,
    rehearsal: book.rehearsal,
    start: false,
  };
  const novel = await createNovel(tx, { ...brief, title, language, traditional, preset, genre }, models, prompts);
  await raiseRevision(tx, novel);
  for (const batch of batchesOf(chapters)) {
    await insertFirstVersions(tx, novel, batch);
    await addUnindexedMemories(
      tx,
      novel,
      batch.flatMap((chapter) => memoriesOf(chapter, language)),
    );
  }
  await logChanges(
    tx,
    novel,
    chapters.map((one) => ({
      ...BY_AUTHOR,
      action: "added",
      kind: "chapter",
      entryId: null,
      chapter: one.number,
      gist: one.title,
    })),
  );
  if (front || back) await putDocument(tx, novel, { kind: "matter", chapter: 0 }, { front, back }, BY_AUTHOR);
  await updateNovel(tx, novel, {
    chaptersDone: chapters.length,
    imported: chapters.length,
    isIndexing: true,
    phase: "reading",
  });
  return novel;
}
