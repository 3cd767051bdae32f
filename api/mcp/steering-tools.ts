import { z } from "zod";
import { BriefRequest } from "../../domain/novels/brief.js";
import { chapterRedoneBy, OverrideRequest, Resume } from "../../domain/runs/commands.js";
import type { Contents } from "../../services/chapters/read-chapters.js";
import type { NovelView } from "../novels/novel-view.js";
import { type Api, type McpTool, tool, WORK } from "./tool.js";

async function statusOf(api: Api, id: string): Promise<object> {
  const {
    title,
    status,
    phase,
    chaptersDone,
    chaptersPlanned,
    rehearsal,
    notices,
    checkpoint,
    pendingProposals,
    usage,
  } = await api<NovelView>("GET", `/novels/${id}`);
  return {
    work_id: id,
    title,
    status,
    phase,
    chaptersDone,
    chaptersPlanned,
    rehearsal,
    notices,
    checkpoint,
    pendingProposals,
    usage,
  };
}

// None of these decides a proposal, or lets an outside agent write without one: those stay with the author.

export const STEERING_TOOLS: McpTool[] = [
  tool(
    {
      name: "novel_create",
      effect: "adds",
      description:
        "Create an idle novel. Nothing is written or spent until it is launched, so you may write it yourself.",
    },
    BriefRequest.pick({
      premise: true,
      title: true,
      author: true,
      language: true,
      genre: true,
      preset: true,
      chapters: true,
      wordsPerChapter: true,
      material: true,
    }).shape,
    async (api, brief) => statusOf(api, (await api<NovelView>("POST", "/novels", { ...brief, start: false })).id),
  ),

  tool(
    {
      name: "novel_launch",
      effect: "replaces",
      description:
        "Have Longhand's own agents write a novel, or go on with it. This spends the author's money, so do it only when they ask.",
    },
    { ...WORK, ...Resume.pick({ chapters: true, budget: true, checkpoints: true, rehearsal: true }).shape },
    async (api, { work_id: id, ...resume }) => {
      await api("POST", `/novels/${id}/resume`, resume);
      return statusOf(api, id);
    },
  ),

  tool(
    {
      name: "novel_status",
      effect: "reads",
      description: "Read a novel's progress and spending, and the checkpoint that it waits at.",
    },
    { ...WORK, show_work: z.boolean().default(false).describe("Also give the work that waits for review.") },
    async (api, { work_id: id, show_work: showsWork }) => {
      const status = await statusOf(api, id);
      return showsWork && "checkpoint" in status && status.checkpoint
        ? { ...status, checkpoint: await api("GET", `/novels/${id}/checkpoint`) }
        : status;
    },
  ),

  tool(
    {
      name: "novel_approve",
      effect: "replaces",
      description: "Answer the open checkpoint for the author, once they have said so, and let the novel go on.",
    },
    {
      ...WORK,
      checkpoint_id: z
        .string()
        .optional()
        .describe("From novel_status. It keeps a repeat from answering the next one."),
      conception: z.int().min(1).optional().describe("At the conception: the number of the one that the author chose."),
    },
    async (api, { work_id: id, checkpoint_id: checkpointId, conception }) => {
      await api("POST", `/novels/${id}/approve`, { checkpointId, conception });
      return statusOf(api, id);
    },
  ),

  tool(
    {
      name: "novel_override",
      effect: "replaces",
      description:
        "Pass on the author's direction. With no chapter, at a checkpoint, it has the work under review done again.",
    },
    {
      ...WORK,
      ...OverrideRequest.omit({ checkpointId: true }).shape,
      checkpoint_id: z.string().optional(),
      replace_own_words: z
        .boolean()
        .optional()
        .describe("The author has agreed to lose their own text of the chapter."),
    },
    async (api, { work_id: id, checkpoint_id: checkpointId, replace_own_words: isAgreed, ...override }) => {
      const { checkpoint } = await api<NovelView>("GET", `/novels/${id}`);
      const { chapters } = await api<Contents>("GET", `/novels/${id}/contents`);
      const redone = chapters.find(({ number }) => number === chapterRedoneBy(override, checkpoint));
      if (redone?.hasOwnWords && !isAgreed) {
        const heading = `${redone.label} ${redone.title}`.trim();
        throw new Error(`This replaces the author's own words in "${heading}". Ask them, then set replace_own_words.`);
      }
      return api("POST", `/novels/${id}/override`, { ...override, checkpointId });
    },
  ),
];
