import { type Db, inTransaction } from "../../db/connect.js";
import { type Claim, claimKey, saveResult } from "../../db/operations/idempotency.js";
import { Refusal } from "../../domain/refusal.js";

/** Runs a write once for each key. The key and the result commit with the write, or not at all. */
export function runOnce<Result>(db: Db, claim: Claim | undefined, write: (tx: Db) => Promise<Result>): Promise<Result> {
  return inTransaction(db, async (tx) => {
    if (!claim) return write(tx);
    const earlier = await claimKey(tx, claim);
    if (earlier?.fingerprint === claim.fingerprint) return earlier.result as Result;
    if (earlier)
      throw new Refusal(
        "conflict",
        "idempotency-key-reused",
        "This Idempotency-Key was used with another body. Use a new key for a new request.",
      );
    const result = await write(tx);
    await saveResult(tx, claim, result);
    return result;
  });
}
