import { z } from "zod";
import { readDay, setDayTarget } from "../../db/chapters/writing-days.js";
import type { Db } from "../../db/connect.js";
import { withNovel } from "../../db/novels/novels.js";
import { readNovel } from "../novels/read-novel.js";

export const WritingDay = z.object({
  words: z.int().describe("What the author's typing added that day, less what it took out."),
  target: z.int().describe("0 for none."),
});
export type WritingDay = z.infer<typeof WritingDay>;

export function readWritingDay(db: Db, novelId: string, day: string): Promise<WritingDay> {
  return readNovel(db, novelId, (tx) => readDay(tx, novelId, day));
}

export function setTarget(db: Db, novelId: string, day: string, target: number): Promise<WritingDay> {
  return withNovel(db, novelId, async (tx) => {
    await setDayTarget(tx, novelId, day, target);
    return readDay(tx, novelId, day);
  });
}
