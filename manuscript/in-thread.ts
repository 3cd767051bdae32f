import { once } from "node:events";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import PQueue from "p-queue";
import { Refusal } from "../domain/refusal.js";
import { PACKAGE_ROOT } from "../settings/package-root.js";
import type { Outcome, TaskRequest, Tasks } from "./thread-tasks.js";

const ENTRY = join(PACKAGE_ROOT, "dist", "manuscript", "thread-tasks.js");
const LIMITS = { megabytes: 1536, seconds: 180 };
const threads = new PQueue({ concurrency: 2 });

/** Loading its code takes longer than most files do, so a thread waits this long for another. Then its memory is given back. */
const IDLE_MS = 60_000;
const idle = new Map<Worker, NodeJS.Timeout>();

function takeThread(): Worker {
  for (const [worker, timer] of idle) {
    clearTimeout(timer);
    idle.delete(worker);
    worker.ref();
    return worker;
  }
  const worker = new Worker(ENTRY, { execArgv: [], resourceLimits: { maxOldGenerationSizeMb: LIMITS.megabytes } });
  return worker.on("error", () => endThread(worker));
}

function endThread(worker: Worker): void {
  idle.delete(worker);
  void worker.terminate();
}

async function runInThread(request: TaskRequest): Promise<Outcome> {
  const worker = takeThread();
  try {
    worker.postMessage(request);
    const [outcome] = await once(worker, "message", { signal: AbortSignal.timeout(LIMITS.seconds * 1000) });
    worker.unref();
    idle.set(worker, setTimeout(endThread, IDLE_MS, worker).unref());
    return outcome as Outcome;
  } catch (error) {
    await worker.terminate();
    if (!["ERR_WORKER_OUT_OF_MEMORY", "ABORT_ERR"].includes(String((error as NodeJS.ErrnoException).code))) throw error;
    const limits = `${LIMITS.megabytes} MB of memory or ${LIMITS.seconds} seconds`;
    throw new Refusal(
      "too-large",
      "file-too-large",
      `The file takes more than ${limits}. Use plain text, or take it in parts.`,
    );
  }
}

/** Reads or writes a file in another thread, so that no file can hold up the API or exhaust its memory. */
export async function inThread<Task extends keyof Tasks>(
  task: Task,
  ...args: Parameters<Tasks[Task]>
): Promise<Awaited<ReturnType<Tasks[Task]>>> {
  const outcome = await threads.add(() => runInThread({ task, args }));
  if ("value" in outcome) return outcome.value as Awaited<ReturnType<Tasks[Task]>>;
  const { kind, cause, message, errors } = outcome.refusal;
  throw new Refusal(kind, cause, message, errors);
}
