import { z } from "zod";
import { SourceRequest } from "../../domain/research/research.js";
import { everyItem, type McpTool, tool, WORK } from "./tool.js";

const SourceId = z.guid().describe("From novel_sources.");

export const SOURCE_TOOLS: McpTool[] = [
  tool(
    { name: "novel_sources", effect: "reads", description: "List the author's research sources, or read one whole." },
    { ...WORK, source_id: SourceId.optional() },
    async (api, { work_id: id, source_id: sourceId }) =>
      sourceId
        ? api("GET", `/novels/${id}/sources/${sourceId}`)
        : { sources: await everyItem(api, `/novels/${id}/sources`) },
  ),

  tool(
    {
      name: "novel_source_add",
      effect: "adds",
      description: "Add a source that the author gave you. The researcher reads it before the next chapter.",
    },
    { ...WORK, ...SourceRequest.shape },
    (api, { work_id: id, ...source }) => api("POST", `/novels/${id}/sources`, source),
  ),

  tool(
    {
      name: "novel_source_research",
      effect: "replaces",
      description:
        "Have the researcher read a source now, and replace its fact cards. This spends the author's money, so do it only when they ask.",
    },
    { ...WORK, source_id: SourceId },
    (api, { work_id: id, source_id: sourceId }) => api("POST", `/novels/${id}/sources/${sourceId}/read`, {}),
  ),
];
