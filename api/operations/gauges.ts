import { Gauge, Registry } from "prom-client";
import { CheckpointKind, Status, statusOf } from "../../domain/novels/novel.js";
import { readCounts } from "../../services/operations/counts.js";
import type { ApiDeps } from "../deps.js";

/** The state of the whole installation, the same from every API. Made anew for each scrape, so no value is ever stale. */
export async function readGauges({ db, workflows }: ApiDeps): Promise<Registry> {
  const registry = new Registry();
  const gauge = (name: string, help: string, ...labelNames: string[]): Gauge =>
    new Gauge({ name: `longhand_${name}`, help, labelNames, registers: [registry] });

  const [counts, [ping]] = await Promise.all([readCounts(db), Promise.allSettled([workflows.ping()])]);
  const reachable = gauge("service_up", "Whether this API reaches the service.", "service");
  reachable.set({ service: "postgres" }, Number(counts !== null));
  reachable.set({ service: "temporal" }, Number(ping.status === "fulfilled"));
  if (!counts) return registry;

  const novels = gauge("novels", "Novels in the library.", "status");
  for (const status of Status.options) novels.set({ status }, 0);
  for (const { state, kind, count } of counts.novels) novels.inc({ status: statusOf(state, kind !== null) }, count);

  const checkpoints = gauge("checkpoints", "Checkpoints at which novels are waiting.", "kind");
  const waited = gauge("checkpoint_oldest_seconds", "The age of the oldest of those checkpoints.", "kind");
  for (const kind of CheckpointKind.options) {
    const group = counts.novels.find((one) => one.state === "running" && one.kind === kind);
    checkpoints.set({ kind }, group?.count ?? 0);
    waited.set({ kind }, group?.oldestSeconds ?? 0);
  }

  const jobs = gauge("jobs", "Unfinished jobs.", "status");
  for (const [status, count] of Object.entries(counts.jobs)) jobs.set({ status }, count);
  gauge("provider_waits", "Novels and jobs that wait for a provider that is down.").set(counts.providerWaits.count);
  gauge("provider_wait_oldest_seconds", "How long the oldest of those has waited.").set(
    counts.providerWaits.oldestSeconds,
  );
  gauge("stalled_novels", "Running novels that have made no progress for ten minutes.").set(counts.stalled);
  gauge("workers", "Workers that are polling.").set(counts.workers);
  gauge("pending_commands", "Commands that Temporal has yet to be told of.").set(counts.commands.count);
  gauge("pending_command_oldest_seconds", "The age of the oldest of those.").set(counts.commands.oldestSeconds);
  gauge("pending_notices", "Notices that the webhook has yet to take.").set(counts.notices.count);
  gauge("pending_notice_oldest_seconds", "The age of the oldest of those.").set(counts.notices.oldestSeconds);
  return registry;
}
