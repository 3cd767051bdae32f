import { setTimeout as sleep } from "node:timers/promises";
import { type Db, inSnapshot, isOutage } from "../../db/connect.js";
import {
  type Backlog,
  countOpenJobs,
  groupNovels,
  measureBacklog,
  type NovelGroup,
} from "../../db/operations/counts.js";
import { countLiveWorkers } from "../../db/operations/workers.js";
import { findStalls } from "../../db/runs/stalls.js";

/** Well within Prometheus's own timeout, so that a silent Postgres does not cost the whole scrape. */
const PATIENCE_MS = 5000;

export interface InstallationCounts {
  novels: NovelGroup[];
  jobs: Record<string, number>;
  commands: Backlog;
  notices: Backlog;
  providerWaits: Backlog;
  stalled: number;
  workers: number;
}

/** Null when Postgres does not answer. */
export async function readCounts(db: Db): Promise<InstallationCounts | null> {
  const reading = inSnapshot(db, async (tx) => ({
    novels: await groupNovels(tx),
    jobs: await countOpenJobs(tx),
    commands: await measureBacklog(tx, "commands"),
    notices: await measureBacklog(tx, "notices"),
    providerWaits: await measureBacklog(tx, "providerWaits"),
    stalled: (await findStalls(tx)).size,
    workers: await countLiveWorkers(tx),
  }));
  try {
    return await Promise.race([reading, sleep(PATIENCE_MS, null, { ref: false })]);
  } catch (error) {
    if (isOutage(error)) return null;
    throw error;
  }
}

/** Rejects when Postgres does not answer. */
export async function hasLiveWorker(db: Db): Promise<boolean> {
  return (await countLiveWorkers(db)) > 0;
}
