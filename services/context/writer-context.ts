import type { Db } from "../../db/connect.js";
import type { Novel } from "../../db/novels/novels.js";
import { FULL_SIZE, type Message } from "../../domain/calls/journal.js";
import type { ContextReport } from "../../domain/context/packing.js";
import type { Plan } from "../../domain/planning/plan.js";
import type { Prompts } from "../../settings/prompts.js";
import { awaitIndex } from "../novels/indexing.js";
import { findPlan } from "../planning/read-document.js";
import { assembleContext } from "./assemble.js";
import { brief } from "./build-prompt.js";
import type { Reader } from "./reader.js";
import { loadStory, type Story } from "./story.js";

/** The writer sees its own chapter's plan, and never the plot or later outlines, which it would give away. */
export const WRITER: Reader = {
  name: "writer",
  budget: 1,
  reads: [
    "window",
    "earlier-books",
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
    "verbatim",
    "calendar",
    "summary",
    "returning",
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

const OF_THE_BOOK: Reader["reads"] = [
  "premise",
  "earlier-books",
  "charter",
  "style",
  "manner",
  "anchor",
  "world",
  "material",
  "lore",
  "things",
  "cards",
  "secrets",
  "calendar",
  "summary",
  "timeline",
  "threads",
];

/** An outside agent plans its own chapter, so it sees more than the writer. For work on the setting, it sees no chapter. */
export const READERS = {
  writer: WRITER,
  host: {
    name: "writer",
    budget: 1.5,
    reads: [...new Set([...OF_THE_BOOK, ...WRITER.reads, "roster", "outline"] as const)],
  },
  settings: { name: "writer", budget: 1.5, reads: [...OF_THE_BOOK, "mains", "roster", "history"] },
} satisfies Record<string, Reader>;

function writersStory(
  db: Db,
  novel: Novel,
  chapter: number,
  plan: Plan | undefined,
  focus?: string,
  reader = WRITER,
): Promise<Story> {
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
  return loadStory(db, novel, { take, round: 1, work: plan ? { plan } : {}, focus }, reader.reads);
}

/** What the writer of a chapter would be given. `focus` stands in for its plan, as its outline does while it has none. */
export async function previewContext(
  db: Db,
  prompts: Prompts,
  novel: Novel,
  chapter: number,
  focus?: string,
  reader = WRITER,
): Promise<ContextReport & { text: string }> {
  const plan = focus === undefined ? (await findPlan(db, novel.id, chapter))?.body : undefined;
  const story = await writersStory(db, novel, chapter, plan, focus, reader);
  // An outside agent gets its context in the midst of a conversation, where no cache has it.
  const size = { ...FULL_SIZE, isCached: reader === WRITER };
  const { prefix, text, overrides, report } = assembleContext(prompts, reader, story, size);
  return { ...report, text: prefix.join("") + [text, overrides].filter(Boolean).join("\n\n") };
}

/** The prompt that asks for a whole chapter of so many words, in one sitting. */
export async function wholeChapterPrompt(
  db: Db,
  prompts: Prompts,
  novel: Novel,
  { number, words }: { number: number; words: number },
  plan: Plan | undefined,
): Promise<Message[]> {
  const story = await writersStory(db, novel, number, plan);
  const task = { number: 1, count: 1, closes: true, scene: null, soFar: null, words };
  const { messages } = brief(prompts, WRITER, story).prompt(FULL_SIZE, [["tasks/draft", task]]);
  return messages.map(({ role, content }) => ({ role, content }));
}

const STILL_INDEXING = "The book is still being indexed, so its later chapters cannot be recalled yet.";

/** Waits a little for the index, and says so if that is not complete. */
export async function readContext(
  db: Db,
  prompts: Prompts,
  novelId: string,
  { chapter, focus, mode }: { chapter?: number; focus?: string; mode: keyof typeof READERS },
): ReturnType<typeof previewContext> {
  const novel = await awaitIndex(db, novelId);
  const context = await previewContext(db, prompts, novel, chapter ?? novel.chaptersDone + 1, focus, READERS[mode]);
  return { ...context, warnings: [...context.warnings, ...(novel.isIndexing ? [STILL_INDEXING] : [])] };
}
