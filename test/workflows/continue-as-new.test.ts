import { randomUUID } from "node:crypto";
import { expect, inject, onTestFinished, test } from "vitest";
import { startWorker } from "../../worker/start-worker.js";
import { useLonghand } from "../support/longhand.js";

const longhand = useLonghand();

// The bookkeeping is stood in for, because only it can send a signal at exactly that moment.
test("a signal that arrives as a run is ending is carried into the next run, and obeyed once", async () => {
  const [taskQueue, novelId] = [randomUUID(), randomUUID()];
  const handle = longhand.workflow({ id: novelId });
  const progress = { status: "running", phase: "writing", chaptersDone: 0, chaptersPlanned: 45, checkpoint: null };
  const obeyed = [];
  const activities = {
    index: async () => void (progress.chaptersDone = 20),
    async nextStep() {
      if (obeyed.length > 0) return { kind: "done", progress };
      if (progress.chaptersDone > 0) await handle.signal("override", { text: "Just in time." });
      return { kind: "index", progress };
    },
    async obeySignals(_novelId, signals) {
      obeyed.push(...signals.map(({ body }) => body.text));
      return progress;
    },
  };
  const temporal = { connectionOptions: { address: inject("servers").temporal }, namespace: "default", taskQueue };
  const worker = await startWorker({ temporal, activities: () => activities });
  onTestFinished(() => worker.stop());

  await longhand.temporal.workflow.execute("novel", { workflowId: handle.workflowId, taskQueue, args: [{ novelId }] });
  const { events } = await handle.fetchHistory();
  const { inbox } = JSON.parse(Buffer.from(events[0].workflowExecutionStartedEventAttributes.input.payloads[0].data));
  expect(inbox).toMatchObject([{ name: "override", body: { text: "Just in time." } }]);
  expect(obeyed).toEqual(["Just in time."]);
});
