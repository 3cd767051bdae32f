import type { Db } from "../../db/connect.js";
import type { Novel } from "../../db/novels/novels.js";
import { listRecentStarts } from "../../db/runs/takes.js";

const DAY_HOURS = 24;

/** Whether a serial should hold off its next chapter, and until when. No time means until a chapter is released. */
export async function paceDelay(
  tx: Db,
  { id, pace, chaptersDone, released }: Novel,
): Promise<{ until: Date | null } | null> {
  if (pace.buffer && chaptersDone - released >= pace.buffer) return { until: null };
  const oldest = pace.perDay ? (await listRecentStarts(tx, id, DAY_HOURS)).at(-pace.perDay) : undefined;
  return oldest ? { until: new Date(Date.now() + (DAY_HOURS - oldest.hoursAgo) * 3_600_000) } : null;
}
