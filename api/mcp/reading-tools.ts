import { z } from "zod";
import type { Bible, Entity, StoryEvent, Thread } from "../../domain/bible/bible.js";
import { findMentions } from "../../domain/bible/mentions.js";
import { isOpen } from "../../domain/bible/threads.js";
import type { Page } from "../../domain/page.js";
import type { Plan } from "../../domain/planning/plan.js";
import type { Proposal } from "../../domain/proposals/agent-proposals.js";
import { matchKey } from "../../domain/text/strings.js";
import type { ChapterHead } from "../../services/chapters/read-chapters.js";
import type { NovelView } from "../novels/novel-view.js";
import { withoutSecrets } from "./material-tools.js";
import { type Api, Chapter, everyItem, type McpTool, tool, WORK } from "./tool.js";

const MOST = { entries: 12, passages: 8, events: 12, chaptersBack: 3 };

function briefly({ kind, name, aliases, description, card, facts }: Entity): object {
  return {
    kind,
    name,
    aliases,
    description,
    card,
    facts: facts.map(({ attribute, value, since }) => ({ attribute, value, since })),
  };
}

function threadOf({ name, setup, payoff, status, since, dueBy, resolvedBy }: Thread): object {
  return { name, setup, payoff, status, since, dueBy, resolvedBy };
}

async function readBible(api: Api, id: string, asOf?: number): Promise<Bible> {
  const bible = await api<Bible>("GET", `/novels/${id}/bible`, { asOf });
  return withoutSecrets(api, id, bible, bible);
}

/** The accepted plan, or else the one that waits for the author. */
async function blueprintOf(api: Api, path: string, chapter: number): Promise<Plan | null> {
  const waiting = (await everyItem<Proposal>(api, `${path}/proposals`, { chapter })).findLast(
    ({ change }) => change.type === "plan",
  )?.change;
  if (waiting?.type === "plan") return waiting.plan;
  const versions = await everyItem<{ plan: Plan }>(api, `${path}/plans/${chapter}/versions`);
  return versions.at(-1)?.plan ?? null;
}

export const READING_TOOLS: McpTool[] = [
  tool(
    { name: "novel_works", effect: "reads", description: "List the novels, to find a work_id." },
    {},
    async (api) => ({
      works: (await everyItem<NovelView>(api, "/novels")).map(
        ({ id, title, language, status, chaptersDone, chaptersPlanned, rehearsal }) => ({
          work_id: id,
          title,
          language,
          status,
          chaptersDone,
          chaptersPlanned,
          rehearsal,
        }),
      ),
    }),
  ),

  tool(
    {
      name: "novel_context",
      effect: "reads",
      description:
        "Get what you need to write a chapter, in layers cut to a budget: rules, cast, the story so far, open threads, the plan, how the last chapter ended. Call it before writing.",
    },
    {
      ...WORK,
      chapter: Chapter.optional().describe("Default: the next to be written."),
      focus: z
        .string()
        .optional()
        .describe("What the chapter is to be about, with names. Old passages are recalled by it."),
      mode: z
        .enum(["chapter", "settings"])
        .default("chapter")
        .describe("`settings`, for work on the world or cast, leaves out all that is about one chapter."),
    },
    async (api, { work_id: id, mode, ...query }) => {
      const { chaptersDone, brief, rehearsal } = await api<NovelView>("GET", `/novels/${id}`);
      const context = await api<object>("GET", `/novels/${id}/context`, {
        ...query,
        mode: mode === "chapter" ? "host" : mode,
      });
      return {
        ...(mode === "chapter" && { chapter: query.chapter ?? chaptersDone + 1, targetWords: brief.wordsPerChapter }),
        rehearsal,
        ...context,
      };
    },
  ),

  tool(
    {
      name: "novel_lookup",
      effect: "reads",
      description:
        "Look a word up among characters, settings, threads, chapter titles and the text. Use it before you state anything that the book may have settled.",
    },
    { ...WORK, query: z.string().min(1).max(500) },
    async (api, { work_id: id, query }) => {
      const path = `/novels/${id}`;
      const { entities, threads } = await readBible(api, id);
      const has = (...texts: (string | null)[]): boolean => matchKey(texts.join("\n")).includes(matchKey(query));
      const named = new Set([
        ...findMentions(query, entities).map(({ entity }) => entity),
        ...entities.filter((one) => has(one.name, ...one.aliases)),
        ...entities.filter((one) => has(one.description)),
      ]);
      const chapters = (await everyItem<ChapterHead>(api, `${path}/chapters`)).filter(({ title }) => has(title));
      return {
        entities: [...named].slice(0, MOST.entries).map(briefly),
        threads: threads
          .filter(({ name, setup }) => has(name, setup))
          .slice(0, MOST.entries)
          .map(threadOf),
        chapters: chapters.slice(0, MOST.entries).map(({ number, label, title }) => ({ number, label, title })),
        passages: (await api<Page<object>>("GET", `${path}/search`, { q: query, limit: MOST.passages })).items,
      };
    },
  ),

  tool(
    { name: "novel_chapter_read", effect: "reads", description: "Read a whole chapter, to review or revise it." },
    { ...WORK, chapter: Chapter },
    async (api, { work_id: id, chapter }) => {
      const { label, title, version, text } = await api<ChapterHead & { text: string }>(
        "GET",
        `/novels/${id}/chapters/${chapter}`,
      );
      return { chapter, label, title, version, text };
    },
  ),

  tool(
    {
      name: "novel_foreshadows",
      effect: "reads",
      description: "List the threads (foreshadowing) that are not yet paid off.",
    },
    { ...WORK, all: z.boolean().default(false).describe("Also those that are resolved or dropped.") },
    async (api, { work_id: id, all }) => ({
      foreshadows: (await readBible(api, id)).threads
        .filter((one) => all || isOpen(one) || one.status === "planned")
        .map(threadOf),
    }),
  ),

  tool(
    {
      name: "novel_consistency",
      effect: "reads",
      description:
        "Check a finished text. Returns what code finds wrong, and what you must hold it against yourself: the blueprint, the state of everyone it names, open threads and recent events.",
    },
    { ...WORK, chapter: Chapter, text: z.string() },
    async (api, { work_id: id, chapter, text }) => {
      const path = `/novels/${id}`;
      const { findings } = await api<{ findings: object[] }>("POST", `${path}/check`, { chapter, text });
      const bible = await readBible(api, id, chapter - 1);
      const { entities, threads } = bible;
      const events = await everyItem<StoryEvent>(api, `${path}/timeline`, {
        asOf: chapter - 1,
        from: Math.max(0, chapter - MOST.chaptersBack),
      });
      return {
        findings,
        blueprint: await withoutSecrets(api, id, bible, await blueprintOf(api, path, chapter)),
        cast: [...new Set(findMentions(text, entities).map(({ entity }) => entity))].map(briefly),
        openForeshadows: threads.filter(isOpen).map(threadOf),
        recentEvents: events.slice(-MOST.events).map(({ key, since, summary }) => ({ key, chapter: since, summary })),
      };
    },
  ),

  tool(
    {
      name: "novel_scan",
      effect: "reads",
      description: "Scan a text for the stock phrases of machine-made prose. It is deterministic.",
    },
    {
      work_id: WORK.work_id.optional().describe("Scan by this novel's own red lines."),
      text: z.string(),
      skip_dialogue: z.boolean().optional(),
    },
    (api, { work_id: novelId, text, skip_dialogue: skipDialogue }) =>
      api("POST", "/scan", { novelId, text, skipDialogue }),
  ),

  tool(
    {
      name: "novel_style_contract",
      effect: "reads",
      description: "Read the novel's style contract, its measured style and the red lines in force.",
    },
    WORK,
    async (api, { work_id: id }) => {
      const { dials, ...style } = await api<{ dials: { level: string }[] }>("GET", `/novels/${id}/style`);
      return { ...style, dials: dials.filter(({ level }) => level !== "usual") };
    },
  ),
];
