import { randomUUID } from "node:crypto";
import { setMaxListeners } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { NativeConnection, type NativeConnectionOptions, Runtime, Worker } from "@temporalio/worker";
import type { createActivities } from "../activities/create-activities.js";
import { PACKAGE_ROOT } from "../settings/package-root.js";
import { logNovelId } from "./log-novel-id.js";

export const WORKFLOW_BUNDLE = join(PACKAGE_ROOT, "dist", "workflow-bundle.js");

/** How long calls in flight get to finish when the worker stops. Then they are cut off, and their prose is saved. */
const GRACE_MS = 10_000;

export interface WorkerParts {
  temporal: { connectionOptions: NativeConnectionOptions; namespace: string; taskQueue: string };
  /** `stopping` is aborted when the grace period ends. */
  activities: (stopping: AbortSignal) => ReturnType<typeof createActivities>;
}

export interface RunningWorker {
  id: string;
  isPolling(): boolean;
  stop(): Promise<void>;
}

/** Starts a worker, and starts it again if Temporal ever makes it give up. */
export async function startWorker({ temporal, activities }: WorkerParts): Promise<RunningWorker> {
  // Nearly all that a busy worker holds is spent prompts. By default V8 lets the heap grow to four times what is live.
  setFlagsFromString("--heap-growing-percent=50");
  const { connectionOptions, namespace, taskQueue } = temporal;
  const id = `longhand-${randomUUID()}`;
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const connection = await NativeConnection.connect(connectionOptions);
  const create = (): Promise<Worker> =>
    Worker.create({
      connection,
      namespace,
      taskQueue,
      identity: id,
      workflowBundle: { codePath: WORKFLOW_BUNDLE },
      activities: activities(stopping.signal),
      interceptors: { activity: [logNovelId] },
      // Postgres holds the state, so a workflow that throws or no longer replays is ended, for the sweeper to replace.
      workflowFailureErrorTypes: { "*": ["Error"] },
      // Activities spend their time waiting on models; the endpoints' own limits bound what is really in flight.
      maxConcurrentActivityTaskExecutions: 1000,
      maxCachedWorkflows: 500,
      // With the heartbeat timeout, these two set how soon another worker takes over from a dead one.
      maxHeartbeatThrottleInterval: "1s",
      stickyQueueScheduleToStartTimeout: "1s",
      shutdownGraceTime: GRACE_MS,
      shutdownForceTime: 2 * GRACE_MS,
    });

  let worker = await create();
  const asked = { toStop: false };
  const running = (async () => {
    while (!asked.toStop) {
      try {
        if (worker.getState() !== "INITIALIZED") worker = await create();
        const run = worker.run();
        if (asked.toStop) worker.shutdown();
        await run;
      } catch (error) {
        Runtime.instance().logger.error("The worker stopped", { error });
        if (!asked.toStop) await sleep(1000);
      }
    }
  })();

  return {
    id,
    isPolling: () => worker.getState() === "RUNNING",
    async stop() {
      asked.toStop = true;
      const grace = setTimeout(() => stopping.abort(), GRACE_MS);
      if (worker.getState() === "RUNNING") worker.shutdown();
      await running;
      clearTimeout(grace);
      stopping.abort();
      await connection.close();
    },
  };
}
