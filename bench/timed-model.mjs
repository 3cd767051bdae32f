// The rehearsal model in a thread of its own, so that Longhand's work is never counted as the model's time.
import { subscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { startRehearsal } from "../dist/rehearsal/server.js";

/** That of a fast hosted model. A slower one would make our own share look smaller. */
export const PACE = { firstTokenMs: 500, charsPerSecond: 200 };
const INSTANT = { firstTokenMs: 0, charsPerSecond: 0 };

/** Only calls for the chapters in `paced` keep the pace, if it is given; that needs one novel at a time. */
export async function withTimedModel(paced, work) {
  const thread = new Worker(new URL(import.meta.url), { workerData: { paced } });
  const [url] = await once(thread, "message");
  const calls = [];
  thread.on("message", (call) => calls.push(call));
  try {
    return await work({ url, calls });
  } finally {
    await thread.terminate();
  }
}

if (!isMainThread) {
  const pace = { ...PACE };
  subscribe("http.server.request.start", ({ request: { headers }, response }) => {
    const call = { agent: headers["x-longhand-agent"], chapter: Number(headers["x-longhand-chapter"] ?? 0) };
    const start = performance.now();
    if (workerData.paced) Object.assign(pace, workerData.paced.includes(call.chapter) ? PACE : INSTANT);
    response.on("finish", () => parentPort.postMessage({ ...call, start, end: performance.now() }));
  });
  parentPort.postMessage((await startRehearsal(0, pace)).url);
}
