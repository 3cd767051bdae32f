import { z } from "zod";
import { listLengthChanges } from "../../db/chapters/growth.js";
import type { Db } from "../../db/connect.js";
import { readNovel } from "../novels/read-novel.js";

const MOST_POINTS = 500;

export const Growth = z.object({
  points: z.array(z.object({ at: z.date(), words: z.int() })).describe(`Oldest first, thinned to ${MOST_POINTS}.`),
});
type Growth = z.infer<typeof Growth>;

/** The book's length each time that it changed. A later edit adds a point, and moves none. */
export function readGrowth(db: Db, novelId: string): Promise<Growth> {
  return readNovel(db, novelId, async (tx, novel) => {
    const all: Growth["points"] = [];
    for (const { at, change } of await listLengthChanges(tx, novelId)) {
      const last = all.at(-1);
      all.push({ at: at ?? last?.at ?? novel.createdAt, words: (last?.words ?? 0) + change });
    }
    const step = Math.ceil(all.length / MOST_POINTS);
    return { points: all.filter((_, index) => (all.length - 1 - index) % step === 0) };
  });
}
