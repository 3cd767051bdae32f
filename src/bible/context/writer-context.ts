import type { Db } from "../../db/connect.js";
import type { Novel } from "../../db/novels.js";
import type { Prompts } from "../../settings/prompts.js";
import type { ContextReport } from "../../story/packing.js";
import { findPlan } from "../edits/documents.js";
import { assembleContext, type Reader } from "./assemble.js";
import { loadStory } from "./story.js";

/** The writer sees its own chapter's plan, and never the plot or later outlines, which it would give away. */
export const WRITER: Reader = {
  name: "writer",
  budget: 1,
  reads: [
    "charter",
    "style",
    "manner",
    "anchor",
    "world",
    "material",
    "lore",
    "cast",
    "things",
    "cards",
    "secrets",
    "summary",
    "recall",
    "due",
    "last-scene",
    "next-opening",
    "earlier-text",
    "reminders",
    "plan",
    "findings",
  ],
};

/** What the writer of a chapter would be given. `focus` stands in for its plan, as its outline does while it has none. */
export async function previewContext(
  db: Db,
  prompts: Prompts,
  novel: Novel,
  chapter: number,
  focus?: string,
): Promise<ContextReport & { text: string }> {
  const plan = focus === undefined ? (await findPlan(db, novel.id, chapter))?.body : undefined;
  const total = Math.max(chapter, novel.chaptersPlanned);
  const take = {
    kind: "chapter",
    chapter,
    through: chapter,
    total,
    approach: "plan",
    redoOf: null,
    redoAt: null,
  } as const;
  const story = await loadStory(db, novel, { take, round: 1, work: plan ? { plan } : {}, focus }, WRITER.reads);
  const { text, overrides, report } = assembleContext(prompts, WRITER, story);
  return { ...report, text: [text, overrides].filter(Boolean).join("\n\n") };
}
