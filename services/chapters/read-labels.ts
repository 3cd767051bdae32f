import { z } from "zod";
import type { Db } from "../../db/connect.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { readNumbering } from "../novels/imported-book.js";
import { readNovel } from "../novels/read-novel.js";

/** A serial's threads fall due well past the chapters that are planned. */
const BEYOND_THE_PLAN = 300;

export const Labels = z.object({
  labels: z.array(z.string()).describe(`By position, to ${BEYOND_THE_PLAN} past the last that is planned.`),
});

export function listLabels(db: Db, novelId: string): Promise<z.infer<typeof Labels>> {
  return readNovel(db, novelId, async (tx, novel) => {
    const { label } = await readNumbering(tx, novel);
    const length = Math.min(MAX_CHAPTERS, Math.max(novel.chaptersDone, novel.chaptersPlanned) + BEYOND_THE_PLAN);
    return { labels: Array.from({ length }, (_, index) => label(index + 1)) };
  });
}
