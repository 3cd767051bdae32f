import type { Db } from "../../db/connect.js";
import { withNovel } from "../../db/novels/novels.js";
import { clearRetryTimes, listWaitingTakes, setProviderWait, type WaitingTake } from "../../db/runs/provider-waits.js";
import { getTake } from "../../db/runs/takes.js";
import type { ProviderWait } from "../../domain/calls/journal.js";
import type { TakeRef } from "../../domain/calls/take-ref.js";

/** Puts a take's work off. Of agents that work side by side, the one that is due first sets the time. */
export function beginProviderWait(db: Db, takeRef: TakeRef, wait: ProviderWait): Promise<void> {
  return withNovel(db, takeRef.novelId, async (tx) => {
    const take = await getTake(tx, takeRef.takeId);
    const isSooner = !take.providerWait || wait.nextTryAt < take.providerWait.nextTryAt;
    if (take.status === "open" && isSooner) await setProviderWait(tx, take, wait);
  });
}

/** How long the take must still wait for its provider. A wait that has run out is ended. Needs the novel's lock. */
export async function remainingWaitMs(tx: Db, take: WaitingTake): Promise<number> {
  if (!take.providerWait) return 0;
  const ms = Date.parse(take.providerWait.nextTryAt) - Date.now();
  if (ms <= 0) await setProviderWait(tx, take, null);
  return Math.max(0, ms);
}

/** Ends the wait of one job, or else that of the novel's own run. Needs the novel's lock. */
export async function tryProviderNow(tx: Db, novelId: string, jobId?: string): Promise<void> {
  for (const take of await listWaitingTakes(tx, [novelId])) {
    if (jobId ? take.id !== jobId : take.kind === "job") continue;
    await clearRetryTimes(tx, take.id);
    await setProviderWait(tx, take, null);
  }
}
