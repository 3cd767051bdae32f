import { CancellationScope, continueAsNew } from "@temporalio/workflow";
import type { TakeKind, Task } from "../story/steps.js";
import { Desk } from "./desk.js";
import type { NovelRun } from "./messages.js";
import { finishBook, layFoundation, planArc, readChapter, readSources, writeChapter } from "./tasks.js";
import { bookkeeper } from "./team.js";

const TASKS: Record<TakeKind, (task: Task) => Promise<void>> = {
  foundation: layFoundation,
  research: readSources,
  arc: planArc,
  chapter: writeChapter,
  reading: readChapter,
  finish: finishBook,
};

/** One novel, from its brief to its blurb. It keeps no story of its own: each time round, Postgres says what is next. */
export function novel(run: NovelRun): Promise<void> {
  const desk = new Desk(run);

  // Cancelling the workflow is a command like any other, which the desk puts in the inbox.
  return CancellationScope.nonCancellable(async () => {
    for (;;) {
      const step = await desk.nextStep();
      if (step.kind === "done" && !desk.hasNews()) break;
      // Nothing may be awaited between reading the inbox and leaving, or a signal could fall between the two runs.
      if (desk.historyIsLong()) return continueAsNew<typeof novel>({ novelId: run.novelId, inbox: desk.inbox });

      if (step.kind === "done") continue;
      if (step.kind === "wait") await desk.waitForAuthor(step.ms);
      else if (step.kind === "index") await bookkeeper("Index the book").index(run.novelId);
      else await desk.attend(() => TASKS[step.kind](step));
    }
    if (desk.cancellation) throw desk.cancellation;
  });
}
