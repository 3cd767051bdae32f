import { listChapters } from "../../db/chapters/chapters.js";
import type { Db } from "../../db/connect.js";
import type { Novel } from "../../db/novels/novels.js";
import { bareBookTitle } from "../../domain/chapters/titles.js";
import type { Span } from "../../domain/planning/plot.js";
import type { Book } from "../../manuscript/book.js";
import { withPrintedTitles } from "../chapters/printed-titles.js";
import { listAllDrafts } from "../drafts/drafts.js";
import { latestTyping } from "../drafts/working-copy.js";
import { readMatter } from "../novels/matter.js";

export async function readBook(tx: Db, novel: Novel, { from, to }: Span): Promise<Book> {
  const { id, title, author, blurb, rehearsal, brief } = novel;
  const versions = await withPrintedTitles(tx, id, await listChapters(tx, id, from, to - from + 1));
  const { printed } = await readMatter(tx, id);
  return {
    id,
    title: brief.title ? title : bareBookTitle(title),
    author,
    blurb,
    rehearsal,
    language: brief.language,
    traditional: brief.traditional,
    cover: null,
    modified: versions.reduce((latest, { createdAt }) => (createdAt > latest ? createdAt : latest), novel.createdAt),
    front: from === 1 ? printed.front : "",
    back: to === novel.chaptersDone ? printed.back : "",
    chapters: versions.map(({ number, label, title: own, text, volume }) => ({
      number,
      label,
      title: own,
      text,
      volume,
    })),
  };
}

/** The chapters of a span that have drafts, as they would be with those in the book. */
export async function readTypedChapters(db: Db, novel: Novel, { from, to }: Span): Promise<Book["chapters"]> {
  const chapters = [];
  for (const { number, label, target } of await listAllDrafts(db, novel)) {
    if (number === null || number < from || number > to) continue;
    const { title, text } = await latestTyping(db, novel, target);
    if (text.trim()) chapters.push({ number, label, title, text, volume: target.current?.volume ?? null });
  }
  return chapters;
}

export function withChapters(book: Book, chapters: Book["chapters"]): Book {
  const byNumber = new Map([...book.chapters, ...chapters].map((chapter) => [chapter.number, chapter]));
  return { ...book, chapters: [...byNumber.values()] };
}
