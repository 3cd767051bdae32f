import {
  ActivityFailure,
  CancellationScope,
  condition,
  isCancellation,
  log,
  setHandler,
  uuid4,
  workflowInfo,
} from "@temporalio/workflow";
import type { CommandName, ReceivedSignal } from "../domain/runs/commands.js";
import type { Progress, Step } from "../domain/runs/steps.js";
import { bookkeeping } from "./activities.js";
import { display } from "./display.js";
import { type NovelRun, progress, signals, wake } from "./messages.js";
import { withTakeRef } from "./migrate-history.js";

const CHAPTERS_PER_RUN = 20;
/** A batch of the largest signals must stay under Temporal's 2 MB limit for a payload. */
const BATCH = 20;
const LARGEST_SIGNAL = 30_000;

/** The workflow's side of the author: an inbox of signals, and what the Web UI shows. */
export class Inbox {
  readonly signals: ReceivedSignal[];
  /** Set when the workflow itself was cancelled in Temporal. */
  cancellation: Error | undefined;
  private readonly novelId: string;
  private progress: Progress | null = null;
  private firstChapter: number | undefined;
  private isWoken = false;

  constructor(run: NovelRun) {
    this.novelId = run.novelId;
    this.signals = run.inbox ?? [];
    // Handlers only fill the inbox. One that awaited anything could be cut off by continue-as-new.
    for (const name of Object.keys(signals) as CommandName[])
      setHandler(signals[name], (body) => this.receive(name, body));
    setHandler(wake, () => void (this.isWoken = true));
    setHandler(progress, () => this.progress);
    CancellationScope.current().cancelRequested.catch((error: Error) => {
      this.cancellation = error;
      this.receive("cancel", {});
    });
  }

  private receive(name: CommandName, body: unknown): void {
    if (JSON.stringify(body ?? null).length > LARGEST_SIGNAL)
      return log.warn(`Dropped the signal ${name}. It is too large.`);
    const arrival = { checkpointId: this.progress?.checkpoint?.id ?? null, at: Date.now() };
    this.signals.push({ id: uuid4(), name, body, arrival });
  }

  private show(latest: Progress): void {
    this.progress = latest;
    this.firstChapter ??= latest.chaptersDone;
    display(latest);
  }

  /** Whether anything has come in since the last step was chosen. */
  hasNewSignals(): boolean {
    return this.signals.length > 0 || this.isWoken;
  }

  shouldContinueAsNew(): boolean {
    const written = (this.progress?.chaptersDone ?? 0) - (this.firstChapter ?? 0);
    return written >= CHAPTERS_PER_RUN || workflowInfo().continueAsNewSuggested;
  }

  /** Obeys what is in the inbox now. What arrives meanwhile waits its turn, so a flood cannot hold up the novel. */
  private async handleSignals(): Promise<void> {
    for (let left = this.signals.length; left > 0; left -= BATCH) {
      const batch = this.signals.splice(0, BATCH);
      const names = [...new Set(batch.map((signal) => signal.name))].join(", ");
      this.show(await bookkeeping(`Author: ${names}`).obeySignals(this.novelId, batch));
    }
  }

  async nextStep(): Promise<Step> {
    await this.handleSignals();
    this.isWoken = false;
    const step = withTakeRef(await bookkeeping("What comes next?").nextStep(this.novelId));
    this.show(step.progress);
    return step;
  }

  async waitForSignal(atMostMs: number | null): Promise<void> {
    await (atMostMs ? condition(() => this.hasNewSignals(), atMostMs) : condition(() => this.hasNewSignals()));
  }

  /** Does a task while still obeying the author. A task that halts is not an error: the next step says why. */
  async runTask(task: () => Promise<void>): Promise<void> {
    const scope = new CancellationScope();
    let isOver = false;
    const outcome = scope
      .run(task)
      .then(
        () => undefined,
        (error: Error) => error,
      )
      .finally(() => (isOver = true));

    for (;;) {
      await condition(() => isOver || this.signals.length > 0);
      if (isOver) break;
      await this.handleSignals();
      // This only ends waits between retries. A call in flight reads the novel's state and stops or finishes by itself.
      if (this.progress?.status === "paused" || this.progress?.status === "cancelled") scope.cancel();
    }
    const error = await outcome;
    if (error && !(error instanceof ActivityFailure) && !isCancellation(error)) throw error;
  }
}
