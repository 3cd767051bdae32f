import type { FastifyBaseLogger } from "fastify";
import { sendDueNotices } from "../../services/operations/send-notices.js";
import type { ApiDeps } from "../deps.js";
import { repeat } from "./repeat.js";

const EVERY_MS = 1000;

/** Sends the notices that novels have left, each at least once. No novel ever waits for it. Returns the function that stops it. */
export function startNotifier(deps: ApiDeps, log: FastifyBaseLogger): () => Promise<void> {
  return repeat(
    EVERY_MS,
    (stopped) => sendDueNotices(deps.db, deps.models, log, stopped),
    (error) => log.debug(`Notices will be sent later: ${error.message}`),
  );
}
