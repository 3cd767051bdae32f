import type { Db } from "../../db/connect.js";
import { appendEvent } from "../../db/runs/events.js";
import type { JobRow } from "../../db/runs/jobs.js";

/** Returns the function that is given all of a step's text so far, and tells the job's listeners what is new in it. */
export function streamJobText(db: Db, { id: jobId, novelId }: JobRow, step: number): (text: string) => Promise<void> {
  let shown = "";
  return async (text) => {
    if (text === shown) return;
    const keep = text.startsWith(shown) ? shown.length : 0;
    await appendEvent(db, novelId, { type: "job-text", jobId, step, keep, text: text.slice(keep) });
    shown = text;
  };
}
