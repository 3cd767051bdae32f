import { z } from "zod";
import { listLatestSteps } from "../../db/chapters/contents.js";
import type { Db } from "../../db/connect.js";
import { appendEvent } from "../../db/runs/events.js";
import { listPendingTakes, type Take, updateTake } from "../../db/runs/takes.js";
import { NovelEvent } from "../../domain/runs/events.js";
import { readNovel } from "../novels/read-novel.js";

/** Brings the event stream's copy of a draft up to `text`. Needs the novel's lock, and the take as read under it. */
export async function streamDraft(tx: Db, take: Take, text: string): Promise<void> {
  const { novelId, chapter, streamed } = take;
  if (take.status !== "open" || text === streamed) return;
  const goesOn = text.startsWith(streamed);
  if (!goesOn) await appendEvent(tx, novelId, { type: "reset", chapter });
  const added = goesOn ? text.slice(streamed.length) : text;
  if (added) await appendEvent(tx, novelId, { type: "prose", chapter, text: added });
  await updateTake(tx, take, { streamed: text });
}

/** More than the steps of one round, each started, thinking and finished. */
const LATEST_STEPS = 30;

export const DraftView = z.object({
  draft: z.object({ chapter: z.int(), text: z.string() }).nullable().describe("The prose streamed so far."),
  steps: z.array(NovelEvent).describe("The latest `step` events, oldest first."),
  lastEventId: z.int().describe("Follow the events from here to keep both up to date."),
});
export type DraftView = z.infer<typeof DraftView>;

export function readDraft(db: Db, novelId: string): Promise<DraftView> {
  return readNovel(db, novelId, async (tx, { lastEvent }) => {
    const take = (await listPendingTakes(tx, novelId)).find(({ status, streamed }) => status === "open" && streamed);
    return {
      draft: take ? { chapter: take.chapter, text: take.streamed } : null,
      steps: await listLatestSteps(tx, novelId, LATEST_STEPS),
      lastEventId: lastEvent,
    };
  });
}
