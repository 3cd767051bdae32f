import { createHash } from "node:crypto";
import type { FastifyRequest } from "fastify";
import { type Db, inTransaction } from "../db/connect.js";
import { claimKey, saveResult } from "../db/idempotency.js";
import { Refusal } from "../story/refusal.js";

/** Runs a write once per Idempotency-Key. The key and the result commit with the write, or not at all. */
export function idempotent<Result>(
  db: Db,
  request: FastifyRequest,
  write: (tx: Db) => Promise<Result>,
  /** What tells one request from another, where that is not a JSON body. */
  sent: unknown = request.body ?? {},
): Promise<Result> {
  const key = request.headers["idempotency-key"];
  return inTransaction(db, async (tx) => {
    if (typeof key !== "string") return write(tx);
    const fingerprint = createHash("sha256").update(JSON.stringify(sent)).digest("hex");
    const route = `${request.method} ${request.routeOptions.url} ${JSON.stringify(request.params)}`;
    const claim = { key, route, fingerprint };
    const earlier = await claimKey(tx, claim);
    if (earlier?.fingerprint === fingerprint) return earlier.result as Result;
    if (earlier) {
      throw new Refusal(
        "conflict",
        "idempotency-key-reused",
        "This Idempotency-Key was used with another body. Use a new key for a new request.",
      );
    }
    const result = await write(tx);
    await saveResult(tx, claim, result);
    return result;
  });
}
