import { z } from "zod";
import type { Bible } from "../../domain/bible/bible.js";
import { MaterialEdit, Settings } from "../../domain/novels/brief.js";
import { SequelRequest } from "../../domain/novels/series.js";
import { listSecrets } from "../../domain/planning/author-secrets.js";
import { filterAt } from "../../domain/planning/secret-filter.js";
import type { MaterialView } from "../../services/planning/edit-material.js";
import type { NovelView } from "../novels/novel-view.js";
import { type Api, type McpTool, tool, WORK } from "./tool.js";

/** A host that writes a chapter is its writer, so its cards, threads and plans lose what the writer's would. */
export async function withoutSecrets<Value>(
  api: Api,
  id: string,
  { asOf, entities }: Pick<Bible, "asOf" | "entities">,
  value: Value,
): Promise<Value> {
  const { secrets } = await api<MaterialView>("GET", `/novels/${id}/material`);
  return filterAt(listSecrets(secrets), asOf + 1, entities)?.remove(value) ?? value;
}

function shown({ secrets, ...material }: MaterialView, showsSecrets: boolean): object {
  return { ...material, secretCount: listSecrets(secrets).length, ...(showsSecrets && { secrets }) };
}

export const MATERIAL_TOOLS: McpTool[] = [
  tool(
    { name: "novel_material", effect: "reads", description: "Read the author's cast sheet, outline and notes." },
    {
      ...WORK,
      show_secrets: z
        .boolean()
        .default(false)
        .describe("Only when the author asks, and never if you are to write a chapter: the writer must not know them."),
    },
    async (api, { work_id: id, show_secrets: showsSecrets }) =>
      shown(await api<MaterialView>("GET", `/novels/${id}/material`), showsSecrets),
  ),

  tool(
    {
      name: "novel_material_update",
      effect: "replaces",
      description:
        "Pass on the author's own cast sheet, outline, notes or secrets. Each part that you name is replaced whole, so read it first. Null removes one.",
    },
    { ...WORK, ...MaterialEdit.shape },
    async (api, { work_id: id, ...edit }) =>
      shown(await api<MaterialView>("PATCH", `/novels/${id}/material`, edit), false),
  ),

  tool(
    {
      name: "novel_settings_update",
      effect: "replaces",
      description:
        "Change the chapter length, the ending, checkpoints, pace or budget, when the author asks. It starts nothing.",
    },
    { ...WORK, ...Settings.omit({ proposals: true }).shape },
    async (api, { work_id: id, ...settings }) => {
      const novel = await api<NovelView>("PATCH", `/novels/${id}/settings`, settings);
      const { status, brief, chaptersPlanned: chapters, openEnded, checkpoints, onBlocked, pace, budget } = novel;
      return {
        status,
        wordsPerChapter: brief.wordsPerChapter,
        chapters,
        openEnded,
        checkpoints,
        onBlocked,
        pace,
        budget,
      };
    },
  ),

  tool(
    {
      name: "novel_sequel",
      effect: "adds",
      description:
        "Create the next book of a series, idle, with the cast, world, facts and open threads as this one left them. Nothing is spent.",
    },
    { ...WORK, ...SequelRequest.shape },
    async (api, { work_id: id, ...request }) => {
      const {
        id: sequelId,
        title,
        status,
        series,
        notices,
      } = await api<NovelView>("POST", `/novels/${id}/sequel`, request);
      return { work_id: sequelId, title, status, series, notices };
    },
  ),
];
