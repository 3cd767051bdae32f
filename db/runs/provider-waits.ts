import type { ProviderWait } from "../../domain/calls/journal.js";
import type { Db } from "../connect.js";
import { appendEvent } from "./events.js";
import type { Take } from "./takes.js";

export type WaitingTake = Pick<Take, "id" | "novelId" | "kind" | "providerWait">;

/** The open takes of these novels whose work is put off, jobs' among them. */
export async function listWaitingTakes(db: Db, novelIds: string[]): Promise<WaitingTake[]> {
  if (novelIds.length === 0) return [];
  return db
    .selectFrom("takes")
    .select(["id", "novelId", "kind", "providerWait"])
    .where("novelId", "in", novelIds)
    .where("providerWait", "is not", null)
    .where("status", "=", "open")
    .orderBy("seq", "desc")
    .execute();
}

/** Needs the novel's lock. */
export async function setProviderWait(tx: Db, take: WaitingTake, wait: ProviderWait | null): Promise<void> {
  await tx
    .updateTable("takes")
    .set({ providerWait: wait && JSON.stringify(wait) })
    .where("id", "=", take.id)
    .execute();
  await appendEvent(tx, take.novelId, { type: "provider", wait, ...(take.kind === "job" && { jobId: take.id }) });
}

/** Makes every failed call of the take due at once. */
export async function clearRetryTimes(tx: Db, takeId: string): Promise<void> {
  await tx
    .updateTable("attempts")
    .set({ retryAt: null })
    .where("callId", "in", tx.selectFrom("calls").select("id").where("takeId", "=", takeId))
    .where("retryAt", "is not", null)
    .execute();
}
