import { z } from "zod";
import { type ChapterVersion, findVersionById, listChapters, listVersions } from "../../db/chapters/chapters.js";
import type { Db } from "../../db/connect.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { Authorship, authorshipOf } from "../../domain/chapters/authorship.js";
import { mapPage, type Page, type PageRequest, readPage } from "../../domain/page.js";
import { diffParagraphs, type DiffPart } from "../../domain/text/diff.js";
import { readNovel } from "../novels/read-novel.js";
import { type Chapter, getChapterVersion, noChapter, viewChapter } from "./read-chapters.js";

export const ChapterAuthorship = Authorship.extend({
  chapter: z.int(),
  label: z.string(),
  words: z.int(),
  modelShare: z.number(),
});

export function pageVersions(
  db: Db,
  novelId: string,
  number: number,
  { limit, after }: PageRequest,
): Promise<Page<Chapter>> {
  return readNovel(db, novelId, async (tx, novel) => {
    const page = await readPage(
      limit,
      (most) => listVersions(tx, novelId, number, most, after),
      ({ version }) => version,
    );
    if (page.items.length === 0 && !after) throw noChapter(novel, number);
    return mapPage(page, (one) => viewChapter(one, novel));
  });
}

export function diffVersions(
  db: Db,
  novelId: string,
  number: number,
  versions: { from?: number; to?: number },
): Promise<{ from: number; to: number; paragraphs: DiffPart[] }> {
  return readNovel(db, novelId, async (tx, novel) => {
    const after = await getChapterVersion(tx, novel, number, versions.to);
    const { from = after.version - 1 } = versions;
    const before = from === 0 ? "" : (await getChapterVersion(tx, novel, number, from)).text;
    return { from, to: after.version, paragraphs: diffParagraphs(before, after.text) };
  });
}

export function pageAuthorship(
  db: Db,
  novelId: string,
  { limit, after = 0 }: PageRequest,
): Promise<Page<z.infer<typeof ChapterAuthorship>>> {
  return readNovel(db, novelId, async (tx, { brief }) => {
    const from = Math.min(after, MAX_CHAPTERS) + 1;
    const page = await readPage(
      limit,
      (most) => listChapters(tx, novelId, from, most),
      ({ number }) => number,
    );
    const items = [];
    for (const chapter of page.items) {
      const { number, label } = chapter;
      const tally = authorshipOf(await historyOf(tx, chapter), brief.language);
      const words = tally.model + tally.person + tally.imported;
      items.push({
        ...tally,
        chapter: number,
        label,
        words,
        modelShare: Number((tally.model / (words || 1)).toFixed(3)),
      });
    }
    return { ...page, items };
  });
}

/** The versions that led to this one, oldest first, with those of any chapter that gave it words by a split or a join. */
async function historyOf(tx: Db, last: ChapterVersion, seen = new Set<string>()): Promise<ChapterVersion[]> {
  const history = [];
  for (const version of last.version === 1 ? [last] : await listVersions(tx, last.novelId, last.number, last.version)) {
    if (seen.has(version.id)) continue;
    seen.add(version.id);
    const source = version.wordsFromId ? await findVersionById(tx, version.wordsFromId) : undefined;
    history.push(...(source ? await historyOf(tx, source, seen) : []), version);
  }
  return history;
}
