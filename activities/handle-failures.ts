import { ApplicationFailure, Context } from "@temporalio/activity";
import { type Db, isOutage } from "../db/connect.js";
import { findJob } from "../db/runs/jobs.js";
import type { TakeRef } from "../domain/calls/take-ref.js";
import { Refusal } from "../domain/refusal.js";
import { Halted, Obstacle, ProviderOutage, RetryLater } from "../domain/runs/interruptions.js";
import { clip } from "../domain/text/strings.js";
import { holdJob } from "../services/jobs/jobs.js";
import { beginProviderWait } from "../services/jobs/provider-wait.js";
import { reportObstacle } from "../services/runs/report-obstacle.js";
import { SettingsError } from "../settings/settings-error.js";

const HEARTBEAT_MS = 1000;

/** Heartbeats on a timer, so that a dead worker is noticed in seconds however long the work may take. */
async function withHeartbeat<Result>(work: () => Promise<Result>): Promise<Result> {
  const context = Context.current();
  const timer = setInterval(() => context.heartbeat(), HEARTBEAT_MS);
  try {
    return await work();
  } catch (error) {
    // A novel that was purged leaves nothing to try again.
    if (error instanceof Refusal && error.code === "novel-not-found")
      throw ApplicationFailure.nonRetryable(error.message);
    throw error;
  } finally {
    clearInterval(timer);
  }
}

function obstacleFrom(error: unknown): Obstacle {
  if (error instanceof Obstacle) return error;
  if (error instanceof SettingsError || error instanceof Refusal)
    return new Obstacle(
      "error",
      { code: error instanceof Refusal ? "refused" : "bad-settings" },
      `${error.message} Then approve to try again.`,
    );
  const { info, log } = Context.current();
  log.error("An activity met a fault of Longhand's own", { error });
  const cause = `Longhand met a fault of its own in ${info.activityType}: ${clip(String(error), 500)}.`;
  return new Obstacle(
    "error",
    { code: "own-fault" },
    `${cause} Nothing is lost. Approve to try again; if it recurs, the worker's log has the details to report.`,
  );
}

async function reportFor(db: Db, takeRef: TakeRef, obstacle: Obstacle): Promise<void> {
  return (await findJob(db, takeRef.takeId))
    ? holdJob(db, takeRef.takeId, obstacle)
    : reportObstacle(db, takeRef, obstacle);
}

/**
 * Decides what a failure means, so that a novel never fails. An outage or a passing fault is retried by Temporal.
 * Anything else halts the step, after noting when a provider is tried again, or opening a checkpoint.
 */
export function withFailureHandling<Rest extends unknown[], Result>(
  db: Db,
  work: (takeRef: TakeRef, ...rest: Rest) => Promise<Result>,
): (takeRef: TakeRef, ...rest: Rest) => Promise<Result> {
  return (takeRef, ...rest) =>
    withHeartbeat(async () => {
      try {
        return await work(takeRef, ...rest);
      } catch (error) {
        if (isOutage(error)) throw error;
        if (error instanceof RetryLater) {
          throw ApplicationFailure.create({
            type: "RetryLater",
            // A provider's words may quote the story, and anyone who reaches Temporal can read these.
            message: "A call failed, and is tried again. The novel's journal has the cause.",
            nextRetryDelay: Math.ceil(error.delayMs),
            category: "BENIGN",
          });
        }
        if (error instanceof ProviderOutage) {
          await beginProviderWait(db, takeRef, error.wait);
          const message = `The provider is tried again at ${error.wait.nextTryAt}.`;
          throw ApplicationFailure.create({ type: "Halted", message, nonRetryable: true, category: "BENIGN" });
        }
        if (!(error instanceof Halted)) await reportFor(db, takeRef, obstacleFrom(error));
        const message =
          error instanceof Halted ? "The story changed or was stopped." : "The author is needed: see the checkpoint.";
        throw ApplicationFailure.create({ type: "Halted", message, nonRetryable: true, category: "BENIGN" });
      }
    });
}

/** An error's own words may quote the story. */
const OWN_FAULT = "A fault of Longhand's own: see the worker's log.";
const UPKEEP_TRIES = 3;
const UNREPORTED_RETRY_MS = 60_000;

/**
 * For an activity that the workflow cannot do without, and that no task's halting stands behind. A fault that recurs
 * is handed to `report`, which opens a checkpoint and gives the activity's result.
 */
export function withUpkeepFailureHandling<Result>(
  work: () => Promise<Result>,
  report: (obstacle: Obstacle) => Promise<Result>,
): Promise<Result> {
  return withHeartbeat(async () => {
    try {
      return await work();
    } catch (error) {
      const isPurged = error instanceof Refusal && error.code === "novel-not-found";
      if (isPurged || isOutage(error)) throw error;
      const obstacle = obstacleFrom(error);
      if (Context.current().info.attempt < UPKEEP_TRIES) throw ApplicationFailure.create({ message: OWN_FAULT });
      return report(obstacle).catch((second: unknown) => {
        if (isOutage(second)) throw second;
        // Nothing can be recorded, so the novel shows as stalled, and the log is spared a line every few seconds.
        throw ApplicationFailure.create({ message: OWN_FAULT, nextRetryDelay: UNREPORTED_RETRY_MS });
      });
    }
  });
}
