import { z } from "zod";
import { listEarlierChapters, listEarlierHeads } from "../../db/chapters/earlier-chapters.js";
import type { Db } from "../../db/connect.js";
import type { Novel } from "../../db/novels/novels.js";
import { isSequel } from "../../domain/novels/series.js";
import { Refusal } from "../../domain/refusal.js";

export const EarlierHead = z.object({
  chapter: z
    .int()
    .describe("Its place before this book's chapter 1, which is negative. Searches and findings give it."),
  book: z.string(),
  label: z.string(),
  title: z.string(),
});
export type EarlierHead = z.infer<typeof EarlierHead>;

export const EarlierChapterView = EarlierHead.extend({ text: z.string() });

export async function listEarlierContents(db: Db, novel: Novel): Promise<EarlierHead[]> {
  const heads = isSequel(novel) ? await listEarlierHeads(db, novel.id) : [];
  return heads.map(({ place, ...head }) => ({ chapter: place, ...head }));
}

export async function readEarlierChapter(
  db: Db,
  novel: Novel,
  chapter: number,
): Promise<z.infer<typeof EarlierChapterView>> {
  const [found] = await listEarlierChapters(db, novel.id, [chapter]);
  if (!found) throw new Refusal("not-found", "chapter-not-found", `No earlier book has a chapter at ${chapter}.`);
  return { ...found, chapter };
}
