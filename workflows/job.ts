import { ActivityFailure, continueAsNew, isCancellation, setCurrentDetails, workflowInfo } from "@temporalio/workflow";
import { agentActivity, bookkeeping } from "./activities.js";
import { withTakeRef } from "./migrate-history.js";

/** Work beside a novel's own run, step by step. It ends at a checkpoint, and an approve starts it again where it stood. */
export async function job(input: { jobId: string }): Promise<void> {
  while (!workflowInfo().continueAsNewSuggested) {
    const step = withTakeRef(await bookkeeping("What comes next?").nextJobStep(input.jobId));
    if (!step) return;
    const summary = `${step.kind}: step ${step.takeRef.round} of ${step.steps}`;
    setCurrentDetails(summary);
    try {
      await agentActivity(step.agent, summary)(step.takeRef, "job");
    } catch (error) {
      // A step that halts has said why in the job's checkpoint.
      if (!(error instanceof ActivityFailure) || isCancellation(error)) throw error;
    }
  }
  return continueAsNew<typeof job>(input);
}
