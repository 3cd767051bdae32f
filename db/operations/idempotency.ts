import { sql } from "kysely";
import type { Db } from "../connect.js";

export interface Claim {
  key: string;
  route: string;
  fingerprint: string;
}

/**
 * Claims a key for this transaction, or returns what an earlier request left under it.
 * A request that is still running holds the key's index entry, so its twin waits here for its outcome.
 */
export async function claimKey(tx: Db, claim: Claim): Promise<{ fingerprint: string; result: unknown } | undefined> {
  const claimed = await tx
    .insertInto("idempotencyKeys")
    .values(claim)
    .onConflict((conflict) => conflict.doNothing())
    .returning("key")
    .executeTakeFirst();
  if (claimed) return undefined;
  return tx
    .selectFrom("idempotencyKeys")
    .select(["fingerprint", "result"])
    .where((row) => row.and({ key: claim.key, route: claim.route }))
    .executeTakeFirstOrThrow();
}

export async function saveResult(tx: Db, claim: Claim, result: unknown): Promise<void> {
  await tx
    .updateTable("idempotencyKeys")
    .set({ result: JSON.stringify(result ?? null) })
    .where((row) => row.and({ key: claim.key, route: claim.route }))
    .execute();
}

/** A stored answer may be a whole chapter, and a repeat comes within minutes. */
export async function forgetOldKeys(db: Db): Promise<void> {
  await sql`DELETE FROM idempotency_keys WHERE created_at < now() - interval '7 days'`.execute(db);
}
