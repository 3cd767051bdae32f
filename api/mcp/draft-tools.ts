import { z } from "zod";
import { Chapter, type McpTool, tool, WORK } from "./tool.js";

const SOUGHT = {
  find: z.string().min(1).describe("Exact words within one paragraph, without the marks of italics."),
  match_case: z.boolean().optional(),
  whole_words: z.boolean().optional(),
};

/** Only the author puts a draft in the book, as only they accept a proposal. */
export const DRAFT_TOOLS: McpTool[] = [
  tool(
    {
      name: "novel_drafts",
      effect: "reads",
      description:
        "List the author's typing that is not yet in the book, and typing that was set aside. With draft_id, read that one.",
    },
    { ...WORK, draft_id: z.guid().optional() },
    (api, { work_id: id, draft_id: draft }) => api("GET", `/novels/${id}/drafts${draft ? `/${draft}` : ""}`),
  ),

  tool(
    {
      name: "novel_draft_read",
      effect: "reads",
      description: "Read a chapter's draft, with the stamp that novel_draft_save needs.",
    },
    { ...WORK, chapter: Chapter },
    (api, { work_id: id, chapter }) => api("GET", `/novels/${id}/chapters/${chapter}/draft`),
  ),

  tool(
    {
      name: "novel_draft_save",
      effect: "replaces",
      description:
        "Save a chapter's draft, at no cost. The authorship record counts the words that you add as a model's. Longhand's agents do not write the next chapter while it has one. To hand in a finished chapter, use novel_chapter_save.",
    },
    {
      ...WORK,
      chapter: Chapter,
      text: z.string(),
      title: z.string().optional(),
      base_version: z.int().min(0).describe("From novel_chapter_read. 0 for the chapter after the last."),
      stamp: z.string().optional().describe("From novel_draft_read. Needed if the chapter has a draft."),
    },
    (api, { work_id: id, chapter, base_version: baseVersion, stamp = null, ...typing }) =>
      api("PUT", `/novels/${id}/chapters/${chapter}/draft`, { ...typing, baseVersion, stamp, author: "model" }),
  ),

  tool(
    { name: "novel_find", effect: "reads", description: "Count exact words in each chapter and draft, with excerpts." },
    { ...WORK, ...SOUGHT },
    (api, { work_id: id, find, match_case: matchCase, whole_words: wholeWords }) =>
      api("GET", `/novels/${id}/matches`, { find, matchCase, wholeWords }),
  ),

  tool(
    {
      name: "novel_replace",
      effect: "replaces",
      description:
        "Replace exact words through the book, as drafts that the author puts in the book. Released chapters are left. Look with novel_find first.",
    },
    { ...WORK, ...SOUGHT, replacement: z.string() },
    (api, { work_id: id, find, replacement, match_case: matchCase, whole_words: wholeWords }) =>
      api("POST", `/novels/${id}/replace`, { find, replacement, matchCase, wholeWords, author: "model" }),
  ),
];
