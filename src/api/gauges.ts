import { setTimeout as sleep } from "node:timers/promises";
import { Gauge, Registry } from "prom-client";
import { type Backlog, countOpenJobs, groupNovels, measureBacklog, type NovelGroup } from "../db/census.js";
import { type Db, inSnapshot, isOutage } from "../db/connect.js";
import { findStalls } from "../db/stalls.js";
import { countLiveWorkers } from "../db/workers.js";
import { CheckpointKind, Status, statusOf } from "../story/novel.js";
import type { ApiDeps } from "./deps.js";

/** Well within Prometheus's own timeout, so that a silent Postgres does not cost the whole scrape. */
const PATIENCE_MS = 5000;

interface Census {
  novels: NovelGroup[];
  jobs: Record<string, number>;
  commands: Backlog;
  notices: Backlog;
  providerWaits: Backlog;
  stalled: number;
  workers: number;
}

/** Null when Postgres does not answer. */
async function takeCensus(db: Db): Promise<Census | null> {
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

/** The state of the whole installation, the same from every API. Made anew for each scrape, so no value is ever stale. */
export async function readGauges({ db, workflows }: ApiDeps): Promise<Registry> {
  const registry = new Registry();
  const gauge = (name: string, help: string, ...labelNames: string[]): Gauge =>
    new Gauge({ name: `longhand_${name}`, help, labelNames, registers: [registry] });

  const [census, [ping]] = await Promise.all([takeCensus(db), Promise.allSettled([workflows.ping()])]);
  const reachable = gauge("service_up", "Whether this API reaches the service.", "service");
  reachable.set({ service: "postgres" }, Number(census !== null));
  reachable.set({ service: "temporal" }, Number(ping.status === "fulfilled"));
  if (!census) return registry;

  const novels = gauge("novels", "Novels in the library.", "status");
  for (const status of Status.options) novels.set({ status }, 0);
  for (const { state, kind, count } of census.novels) novels.inc({ status: statusOf(state, kind !== null) }, count);

  const checkpoints = gauge("checkpoints", "Checkpoints at which novels are waiting.", "kind");
  const waited = gauge("checkpoint_oldest_seconds", "The age of the oldest of those checkpoints.", "kind");
  for (const kind of CheckpointKind.options) {
    const group = census.novels.find((one) => one.state === "running" && one.kind === kind);
    checkpoints.set({ kind }, group?.count ?? 0);
    waited.set({ kind }, group?.oldestSeconds ?? 0);
  }

  const jobs = gauge("jobs", "Unfinished jobs.", "status");
  for (const [status, count] of Object.entries(census.jobs)) jobs.set({ status }, count);
  gauge("provider_waits", "Novels and jobs that wait for a provider that is down.").set(census.providerWaits.count);
  gauge("provider_wait_oldest_seconds", "How long the oldest of those has waited.").set(
    census.providerWaits.oldestSeconds,
  );
  gauge("stalled_novels", "Running novels that have made no progress for ten minutes.").set(census.stalled);
  gauge("workers", "Workers that are polling.").set(census.workers);
  gauge("pending_commands", "Commands that Temporal has yet to be told of.").set(census.commands.count);
  gauge("pending_command_oldest_seconds", "The age of the oldest of those.").set(census.commands.oldestSeconds);
  gauge("pending_notices", "Notices that the webhook has yet to take.").set(census.notices.count);
  gauge("pending_notice_oldest_seconds", "The age of the oldest of those.").set(census.notices.oldestSeconds);
  return registry;
}
