import { setTimeout as sleep } from "node:timers/promises";
import { describeWait } from "../../domain/calls/journal.js";
import { SetupError } from "../../runtime/setup-error.js";
import { commandLine } from "../command-line.js";
import { stopSignal } from "../stop-signal.js";
import { type Client, type ClientFlags, EXIT } from "./connect.js";
import { shortId } from "./short-ids.js";

/** Waits for a job's result. One that waits for the author is an error that says how to go on. */
export async function followJob<Result>({ api, aside }: Client, flags: ClientFlags, jobId: string): Promise<Result> {
  const stopped = stopSignal();
  for (let told = ""; ; await sleep(250)) {
    if (stopped.aborted) {
      process.exitCode = EXIT.interrupted;
      const job = commandLine(flags, "job", shortId(jobId));
      throw new SetupError(`The job is not cancelled. To follow it again, or with --cancel to end it:\n  ${job}`);
    }
    const { kind, status, done, steps, checkpoint, providerWait, rehearsal, result } = await api.get("/jobs/{jobId}", {
      path: { jobId },
    });
    if (providerWait && providerWait.nextTryAt !== told) aside.warn(describeWait(providerWait));
    told = providerWait?.nextTryAt ?? told;
    aside.live(status === "running" ? `${kind}: step ${done + 1} of ${steps}` : "");
    if (status === "running") continue;
    if (status !== "completed") process.exitCode = EXIT.waits;
    if (status === "cancelled") throw new SetupError("The job was cancelled.");
    if (checkpoint)
      throw new SetupError(
        `${checkpoint.reason}\nTo go on:\n  ${commandLine(flags, "job", shortId(jobId), "--approve")}`,
      );
    if (rehearsal) aside.warn("This is a rehearsal: the text is filler, and nothing was spent.");
    return result as Result;
  }
}
