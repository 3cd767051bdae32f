import type { FastifyBaseLogger } from "fastify";
import { prune } from "../../services/operations/prune.js";
import type { ApiDeps } from "../deps.js";
import { repeat } from "./repeat.js";

const PRUNE_EVERY_MS = 60_000;

/** Returns the function that stops it. */
export function startPruning({ db }: ApiDeps, log: FastifyBaseLogger): () => Promise<void> {
  return repeat(
    PRUNE_EVERY_MS,
    () => prune(db),
    (error) => log.warn(`Pruning failed, and will be tried again: ${error.message}`),
  );
}
