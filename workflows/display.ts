import { setCurrentDetails, upsertSearchAttributes, workflowInfo } from "@temporalio/workflow";
import type { Progress } from "../domain/runs/steps.js";
import { searchAttributes } from "./messages.js";

function details({ status, phase, chaptersDone, chaptersPlanned, rehearsal, checkpoint }: Progress): string {
  const lines = [`**${chaptersDone} of ${chaptersPlanned} chapters written.** Status: ${status}. Phase: ${phase}.`];
  if (checkpoint) {
    const where = checkpoint.chapter ? ` at chapter ${checkpoint.chapter}` : "";
    lines.push(
      `Open checkpoint: **${checkpoint.kind}**${where}, id \`${checkpoint.id}\`. Answer with the signal \`approve\` or \`override\`.`,
    );
  }
  if (rehearsal) lines.push("This is a rehearsal: its text is filler.");
  return lines.join("\n\n");
}

/** Puts the novel's progress on its page in the Web UI, and into the attributes by which the list is filtered. */
export function display(progress: Progress): void {
  setCurrentDetails(details(progress));

  // Setting an attribute that the server does not have would stall the workflow. The API starts it with them if it has.
  const current = workflowInfo().typedSearchAttributes;
  if (current.get(searchAttributes.status) === undefined) return;
  const { status, checkpoint, chaptersDone, chaptersPlanned } = progress;
  const chapter =
    checkpoint?.chapter ?? (progress.phase === "foundation" ? 0 : Math.min(chaptersDone + 1, chaptersPlanned));
  const kind = checkpoint?.kind ?? "none";
  const isSame =
    current.get(searchAttributes.status) === status &&
    current.get(searchAttributes.checkpoint) === kind &&
    current.get(searchAttributes.chapter) === chapter;
  if (isSame) return;
  upsertSearchAttributes([
    { key: searchAttributes.status, value: status },
    { key: searchAttributes.checkpoint, value: kind },
    { key: searchAttributes.chapter, value: chapter },
  ]);
}
