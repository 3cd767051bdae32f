import { type ChapterVersion, listTitleAuthors } from "../../db/chapters/chapters.js";
import type { Db } from "../../db/connect.js";
import { findDocument } from "../../db/novels/documents.js";
import { numberInLabel } from "../../domain/chapters/labels.js";
import { bareTitle } from "../../domain/chapters/titles.js";

/**
 * The chapters with the titles that an export prints. A model's title may be stored with a number of its own, in a
 * database or an archive of an earlier release. One that the author typed, planned or imported is printed as it is.
 */
export async function withPrintedTitles(
  db: Db,
  novelId: string,
  chapters: ChapterVersion[],
): Promise<ChapterVersion[]> {
  const bare = ({ title, label }: ChapterVersion): string =>
    bareTitle(title, { kind: "chapter", number: numberInLabel(label) });
  const suspect = chapters.filter((chapter) => bare(chapter) !== chapter.title).map(({ number }) => number);
  if (suspect.length === 0) return chapters;

  const byModel = new Set<number>();
  const titles = new Map(chapters.map(({ number, title }) => [number, title]));
  for (const { number, title, author } of await listTitleAuthors(db, novelId, suspect)) {
    if (author !== "model" || title !== titles.get(number)) continue;
    const plan = await findDocument(db, novelId, { kind: "plan", chapter: number });
    if (plan?.maker !== "author" || plan.body.title !== title) byModel.add(number);
  }
  return chapters.map((chapter) => (byModel.has(chapter.number) ? { ...chapter, title: bare(chapter) } : chapter));
}
