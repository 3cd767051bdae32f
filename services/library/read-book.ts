import { listChapters } from "../../db/chapters/chapters.js";
import type { Db } from "../../db/connect.js";
import type { Novel } from "../../db/novels/novels.js";
import { bareBookTitle } from "../../domain/chapters/titles.js";
import type { Span } from "../../domain/planning/plot.js";
import type { Book } from "../../manuscript/book.js";
import { withPrintedTitles } from "../chapters/printed-titles.js";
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
