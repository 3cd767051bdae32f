import { CancellationScope, continueAsNew } from "@temporalio/workflow";
import type { TakeKind, Task } from "../domain/runs/steps.js";
import { bookkeeping } from "./activities.js";
import { Inbox } from "./inbox.js";
import type { NovelRun } from "./messages.js";
import {
  buildFoundation,
  finishBook,
  planArc,
  readCastSheet,
  readChapter,
  readOverrides,
  readSources,
  writeChapter,
} from "./tasks.js";

const TASKS: Record<TakeKind, (task: Task) => Promise<void>> = {
  foundation: buildFoundation,
  research: readSources,
  arc: planArc,
  chapter: writeChapter,
  reading: readChapter,
  override: readOverrides,
  "cast-sheet": readCastSheet,
  finish: finishBook,
};

/** One novel, from its brief to its blurb. It keeps no story of its own: each time round, Postgres says what is next. */
export function novel(run: NovelRun): Promise<void> {
  const inbox = new Inbox(run);

  // Cancelling the workflow is a command like any other, and goes into the inbox.
  return CancellationScope.nonCancellable(async () => {
    for (;;) {
      const step = await inbox.nextStep();
      if (step.kind === "done" && !inbox.hasNewSignals()) break;
      // Nothing may be awaited between reading the inbox and leaving, or a signal could fall between the two runs.
      if (inbox.shouldContinueAsNew())
        return continueAsNew<typeof novel>({ novelId: run.novelId, inbox: inbox.signals });

      if (step.kind === "done") continue;
      if (step.kind === "wait") await inbox.waitForSignal(step.ms);
      else if (step.kind === "index") await bookkeeping("Index the book").index(run.novelId);
      else await inbox.runTask(() => TASKS[step.kind](step));
    }
    if (inbox.cancellation) throw inbox.cancellation;
  });
}
