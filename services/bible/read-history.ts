import { z } from "zod";
import { listStoryEvents } from "../../db/bible/bible.js";
import type { Db } from "../../db/connect.js";
import { listLog } from "../../db/novels/change-log.js";
import type { StoryEvent } from "../../domain/bible/bible.js";
import { Maker } from "../../domain/calls/agents.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { type Page, pageBySeq, type PageRequest } from "../../domain/page.js";
import { readNovel } from "../novels/read-novel.js";
import { viewEvents } from "./read-bible.js";

export const LogLine = z.object({
  revision: z.int(),
  at: z.date(),
  maker: Maker,
  callId: z.string().nullable().describe("The call whose reply made the change."),
  action: z.enum(["added", "retracted", "accepted", "rejected"]),
  kind: z.string(),
  entryId: z.string().nullable(),
  chapter: z.int(),
  gist: z.string(),
});

export function pageTimeline(
  db: Db,
  novelId: string,
  { asOf = MAX_CHAPTERS, ...query }: PageRequest & { asOf?: number; from?: number },
): Promise<Page<StoryEvent>> {
  return readNovel(db, novelId, async (tx) => {
    const moment = { novelId, asOf };
    const page = await pageBySeq(query.limit, (limit) => listStoryEvents(tx, moment, { ...query, limit }));
    return { ...page, items: await viewEvents(tx, moment, page.items) };
  });
}

export function pageChanges(
  db: Db,
  novelId: string,
  { limit, ...filter }: PageRequest & { chapter?: number; maker?: Maker; entryId?: string },
): Promise<Page<z.infer<typeof LogLine>>> {
  return readNovel(db, novelId, (tx) => pageBySeq(limit, (most) => listLog(tx, novelId, most, filter)));
}
