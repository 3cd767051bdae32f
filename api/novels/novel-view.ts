import { z } from "zod";
import type { Novel } from "../../db/novels/novels.js";
import { describeNovels, NovelSummary } from "../../services/library/describe-novels.js";
import type { Workflows } from "../../services/operations/workflows.js";
import { workflowId } from "../../workflows/messages.js";
import type { ApiDeps } from "../deps.js";

export const NovelView = NovelSummary.extend({
  workflowId: z.string(),
  links: z.object({ temporal: z.string().nullable(), studio: z.string().describe("A path on this server.") }),
}).meta({ id: "Novel" });
export type NovelView = z.infer<typeof NovelView>;

export function withLinks(workflows: Workflows, novel: NovelSummary): NovelView {
  const links = { temporal: workflows.pageOf("novel", novel.id), studio: `/studio/novels/${novel.id}` };
  return { ...novel, workflowId: workflowId(novel.id), links };
}

export async function viewNovel({ db, models, workflows }: ApiDeps, novel: Novel): Promise<NovelView> {
  return withLinks(workflows, NovelSummary.parse((await describeNovels(db, models(), [novel]))[0]));
}
