import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { AssistRequest } from "../../domain/assists/assist.js";
import { authorText } from "../../domain/text/strings.js";
import type { JobView } from "../../services/jobs/read-jobs.js";
import { type Api, type McpTool, tool, WORK } from "./tool.js";

/** Hosts give up on a tool after about a minute. */
const PATIENCE_MS = 45_000;
const LOOK_EVERY_MS = 250;

async function awaitJob(api: Api, { jobId }: { jobId: string }): Promise<object> {
  for (const end = Date.now() + PATIENCE_MS; ; await sleep(LOOK_EVERY_MS)) {
    const { status, result, checkpoint, usage } = await api<JobView>("GET", `/jobs/${jobId}`);
    if (status !== "running" || Date.now() > end) return { job_id: jobId, status, result, checkpoint, usage };
  }
}

const SPENDS =
  "It calls the author's model, under the novel's budget. If it is still running, follow it with novel_job.";

export const ASSIST_TOOLS: McpTool[] = [
  tool(
    {
      name: "novel_assist",
      effect: "adds",
      description: `Get options for going on from a place in a chapter, for rewriting a selection, or for what could happen next. The novel is not changed. ${SPENDS}`,
    },
    { ...WORK, ...AssistRequest.shape },
    async (api, { work_id: id, ...assist }) => awaitJob(api, await api("POST", `/novels/${id}/assists`, assist)),
  ),

  tool(
    {
      name: "novel_talk",
      effect: "adds",
      description: `Talk about the book with an editor who cites its text. Changes that it offers wait for the author as proposals. ${SPENDS}`,
    },
    {
      ...WORK,
      message: authorText(20_000),
      follows_up: z.boolean().optional().describe("It goes on from the last turn."),
    },
    async (api, { work_id: id, message: question, follows_up: followsUp }) =>
      awaitJob(api, await api("POST", `/novels/${id}/questions`, { question, followsUp })),
  ),

  tool(
    { name: "novel_job", effect: "reads", description: "Wait for a job that another tool left running." },
    { job_id: z.guid() },
    (api, { job_id: jobId }) => awaitJob(api, { jobId }),
  ),
];
