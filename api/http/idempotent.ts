import { createHash } from "node:crypto";
import type { FastifyRequest } from "fastify";
import type { Db } from "../../db/connect.js";
import { runOnce } from "../../services/operations/run-once.js";
import { assertNotStale } from "./stale-writes.js";

/** Runs a write once per Idempotency-Key, and not at all if its `base` is stale. */
export function idempotent<Result>(
  db: Db,
  request: FastifyRequest,
  write: (tx: Db) => Promise<Result>,
  /** What tells one request from another, where that is not a JSON body. */
  sent: unknown = request.body ?? {},
): Promise<Result> {
  const checked = async (tx: Db): Promise<Result> => {
    await assertNotStale(tx, request);
    return write(tx);
  };
  const key = request.headers["idempotency-key"];
  if (typeof key !== "string") return runOnce(db, undefined, checked);
  const fingerprint = createHash("sha256").update(JSON.stringify(sent)).digest("hex");
  const route = `${request.method} ${request.routeOptions.url} ${JSON.stringify(request.params)}`;
  return runOnce(db, { key, route, fingerprint }, checked);
}
