import { sql } from "kysely";
import type { Db } from "../connect.js";

export interface Claim {
  key: string;
  route: string;
  fingerprint: string;
}

/** A reply's schema takes a Date, and not the string that JSON makes of one. */
function markDate(this: Record<string, unknown>, key: string, value: unknown): unknown {
  return this[key] instanceof Date ? { $date: value } : value;
}

function reviveDate(_key: string, value: { $date?: string } | null): unknown {
  return value?.$date ? new Date(value.$date) : value;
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
  const { fingerprint, result } = await tx
    .selectFrom("idempotencyKeys")
    .select(["fingerprint", "result"])
    .where((row) => row.and({ key: claim.key, route: claim.route }))
    .executeTakeFirstOrThrow();
  return { fingerprint, result: JSON.parse(JSON.stringify(result), reviveDate) };
}

export async function saveResult(tx: Db, claim: Claim, result: unknown): Promise<void> {
  await tx
    .updateTable("idempotencyKeys")
    .set({ result: JSON.stringify(result ?? null, markDate) })
    .where((row) => row.and({ key: claim.key, route: claim.route }))
    .execute();
}

/** A stored answer may be a whole chapter, and a repeat comes within minutes. */
export async function forgetOldKeys(db: Db): Promise<void> {
  await sql`DELETE FROM idempotency_keys WHERE created_at < now() - interval '7 days'`.execute(db);
}
