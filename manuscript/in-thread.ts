import { once } from "node:events";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import PQueue from "p-queue";
import { Refusal } from "../domain/refusal.js";
import { PACKAGE_ROOT } from "../settings/package-root.js";
import type { Outcome, Tasks } from "./thread-tasks.js";

const ENTRY = join(PACKAGE_ROOT, "dist", "manuscript", "thread-tasks.js");
const LIMITS = { megabytes: 1536, seconds: 180 };
const threads = new PQueue({ concurrency: 2 });

/** Reads or writes a file in a thread of its own, so that no file can hold up the API or exhaust its memory. */
export function inThread<Task extends keyof Tasks>(
  task: Task,
  ...args: Parameters<Tasks[Task]>
): Promise<Awaited<ReturnType<Tasks[Task]>>> {
  return threads.add(async () => {
    const worker = new Worker(ENTRY, {
      workerData: { task, args },
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: LIMITS.megabytes },
    });
    try {
      const [outcome] = (await once(worker, "message", { signal: AbortSignal.timeout(LIMITS.seconds * 1000) })) as [
        Outcome,
      ];
      if ("value" in outcome) return outcome.value;
      const { kind, code, message, errors } = outcome.refusal;
      throw new Refusal(kind, code, message, errors);
    } catch (error) {
      if (!["ERR_WORKER_OUT_OF_MEMORY", "ABORT_ERR"].includes(String((error as NodeJS.ErrnoException).code)))
        throw error;
      const limits = `${LIMITS.megabytes} MB of memory or ${LIMITS.seconds} seconds`;
      throw new Refusal(
        "too-large",
        "file-too-large",
        `The file takes more than ${limits}. Use plain text, or take it in parts.`,
      );
    } finally {
      await worker.terminate();
    }
  }) as Promise<Awaited<ReturnType<Tasks[Task]>>>;
}
