import type { Db } from "../db/connect.js";
import { appendEvent } from "../db/events.js";
import { type Take, updateTake } from "../db/takes.js";

/** Brings the event stream's copy of a draft up to `text`. Needs the novel's lock, and the take as read under it. */
export async function showDraft(tx: Db, take: Take, text: string): Promise<void> {
  const { novelId, chapter, streamed } = take;
  if (take.status !== "open" || text === streamed) return;
  const goesOn = text.startsWith(streamed);
  if (!goesOn) await appendEvent(tx, novelId, { type: "reset", chapter });
  const added = goesOn ? text.slice(streamed.length) : text;
  if (added) await appendEvent(tx, novelId, { type: "prose", chapter, text: added });
  await updateTake(tx, take, { streamed: text });
}
