import { z } from "zod";
import { sensitiveWordFinder } from "../../domain/text/sensitive-words.js";
import type { SensitiveWords } from "../../services/serials/sensitive-words.js";
import type { NovelView } from "../novels/novel-view.js";
import { type Api, Chapter, type McpTool, tool, urlOf, WORK } from "./tool.js";

const IF_ALLOWED = "Only where the author lets outside agents write without proposals.";

/** A card cannot wait as a proposal, since its place may be another by the time that it is accepted. */
async function assertMayWrite(api: Api, id: string): Promise<void> {
  if ((await api<NovelView>("GET", `/novels/${id}`)).outsideAgents !== "write")
    throw new Error("The author decides on this novel's changes. Suggest it to them, for the studio's Outline.");
}

export const BOARD_TOOLS: McpTool[] = [
  tool(
    {
      name: "novel_outline",
      effect: "reads",
      description: "Read the outline as cards: summaries of the last written chapters, and all the coming ones.",
    },
    { ...WORK, last: z.int().min(0).max(200).default(10).describe("How many written chapters.") },
    (api, { work_id: id, last }) => api("GET", `/novels/${id}/board`, { last }),
  ),

  tool(
    {
      name: "novel_outline_add",
      effect: "replaces",
      description: `Add the card of a coming chapter. One that has its place moves on by one. ${IF_ALLOWED}`,
    },
    { ...WORK, chapter: Chapter, summary: z.string(), title: z.string().optional(), payoff: z.string().optional() },
    async (api, { work_id: id, ...card }) => {
      await assertMayWrite(api, id);
      return api("POST", `/novels/${id}/outline`, card);
    },
  ),

  tool(
    { name: "novel_outline_move", effect: "replaces", description: `Move the card of a coming chapter. ${IF_ALLOWED}` },
    { ...WORK, chapter: Chapter, card_id: z.string().describe("From novel_outline."), to: Chapter },
    async (api, { work_id: id, chapter, card_id: cardId, to }) => {
      await assertMayWrite(api, id);
      return api("POST", urlOf(`/novels/${id}/outline/${chapter}/move`, { cardId }), { to });
    },
  ),

  tool(
    {
      name: "novel_sensitive_words",
      effect: "reads",
      description: "Find the words of the author's own sensitive list in a text, before it goes to a platform.",
    },
    { ...WORK, text: z.string() },
    async (api, { work_id: id, text }) => {
      const { words } = await api<SensitiveWords>("GET", `/novels/${id}/sensitive-words`);
      return { listed: words.length, hits: sensitiveWordFinder(words)(text) };
    },
  ),

  tool(
    {
      name: "novel_reader_note",
      effect: "reads",
      description: "Read the author's note to readers beside a chapter. It is no part of the story.",
    },
    { ...WORK, chapter: Chapter },
    (api, { work_id: id, chapter }) => api("GET", `/novels/${id}/chapters/${chapter}/note`),
  ),
];
