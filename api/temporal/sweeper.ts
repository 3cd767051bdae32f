import type { FastifyBaseLogger } from "fastify";
import { sweepInTurn } from "../../services/operations/sweep.js";
import type { ApiDeps } from "../deps.js";
import { repeat } from "../operations/repeat.js";

const SWEEP_EVERY_MS = 3000;

/** Postgres has the novel or the job already, so a start that fails is left to the next sweep too. */
export async function startSoon(starting: Promise<void>, log: FastifyBaseLogger): Promise<void> {
  await starting.catch((error: Error) => log.warn(`A workflow's start is left to the sweeper: ${error.message}`));
}

/** Returns the function that stops it. */
export function startSweeper(deps: ApiDeps, log: FastifyBaseLogger): () => Promise<void> {
  return repeat(
    SWEEP_EVERY_MS,
    () => sweepInTurn(deps, log),
    (error) => log.warn(`A sweep failed, and will be tried again: ${error.message}`),
  );
}
