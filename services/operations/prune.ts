import type { Db } from "../../db/connect.js";
import { forgetOldKeys } from "../../db/operations/idempotency.js";
import { pruneStreamedText } from "../../db/runs/events.js";
import { unlessUnderWay } from "../../db/unless-under-way.js";

/** Deletes what is kept only for a while. */
export function prune(db: Db): Promise<void> {
  return unlessUnderWay(db, "prune", async () => {
    await forgetOldKeys(db);
    await pruneStreamedText(db);
  });
}
