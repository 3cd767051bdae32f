import { z } from "zod";
import { type Bible, EntityKind } from "../../domain/bible/bible.js";
import type { Change } from "../../domain/bible/changes.js";
import { EndingKind } from "../../domain/planning/plan.js";
import type { Proposal } from "../../domain/proposals/agent-proposals.js";
import { clip, matchKey, oneLine } from "../../domain/text/strings.js";
import type { NovelView } from "../novels/novel-view.js";
import { type Api, Chapter, everyItem, type McpTool, tool, WORK } from "./tool.js";

const WAITS = "It waits for the author as a proposal, unless they have chosen otherwise.";
const Text = z.string().trim().min(1);

async function propose(api: Api, id: string, chapter: number, changes: object[]): Promise<object> {
  const { proposals } = await api<{ proposals: Proposal[] }>("POST", `/novels/${id}/proposals`, { chapter, changes });
  return {
    ...(proposals.length === 0 && { note: "This event is on record already." }),
    proposals: proposals.map(({ id: proposal, change, status }) => ({ id: proposal, type: change.type, status })),
  };
}

async function assertThread(api: Api, id: string, name: string): Promise<void> {
  const { threads } = await api<Bible>("GET", `/novels/${id}/bible`);
  const waiting = (await everyItem<Proposal>(api, `/novels/${id}/proposals`)).flatMap(({ change }) =>
    change.type === "thread" ? change : [],
  );
  if (![...threads, ...waiting].some((thread) => matchKey(thread.name) === matchKey(name)))
    throw new Error(`No foreshadow is called "${name}". novel_foreshadows lists them.`);
}

async function lastChapter(api: Api, id: string): Promise<number> {
  const waiting = (await everyItem<Proposal>(api, `/novels/${id}/proposals`)).filter(
    ({ change }) => change.type === "chapter" || change.type === "thread",
  );
  return Math.max(
    (await api<NovelView>("GET", `/novels/${id}`)).chaptersDone,
    ...waiting.map(({ chapter }) => chapter),
  );
}

/** The story so far as of a chapter, counting what waits for the author. */
async function memoryAt(api: Api, id: string, chapter: number): Promise<string> {
  const kept = await everyItem<{ chapter: number; text: string }>(api, `/novels/${id}/summaries/rolling`, {});
  const waiting = (await everyItem<Proposal>(api, `/novels/${id}/proposals`)).flatMap((one) =>
    one.change.type === "summary" ? { chapter: one.chapter, text: one.change.text } : [],
  );
  return (
    [...kept, ...waiting]
      .filter((one) => one.chapter <= chapter)
      .sort((a, b) => a.chapter - b.chapter)
      .at(-1)?.text ?? ""
  );
}

export const WRITING_TOOLS: McpTool[] = [
  tool(
    { name: "novel_blueprint", effect: "replaces", description: `Save a chapter's plan before you write it. ${WAITS}` },
    {
      ...WORK,
      chapter: Chapter,
      title: Text,
      goal: Text.describe("What is different by its end."),
      beats: z.array(Text).min(1).max(12).describe("Its scenes, in order."),
      conflict: z.string().optional(),
      hook: z.string().optional().describe("What it ends on."),
      ending_kind: EndingKind.optional(),
      cast: z.array(Text).max(20).default([]),
    },
    (api, { work_id: id, chapter, beats, hook: ending, ending_kind: endingKind, cast, ...plan }) =>
      propose(api, id, chapter, [
        {
          type: "plan",
          plan: {
            ...plan,
            ending,
            endingKind,
            cast: cast.map((name) => ({ name })),
            scenes: beats.map((action) => ({ action })),
          },
        },
      ]),
  ),

  tool(
    {
      name: "novel_chapter_save",
      effect: "replaces",
      description: `Save a chapter's text, and get its red-line scan back. An older text is kept as a version. ${WAITS}`,
    },
    {
      ...WORK,
      chapter: Chapter,
      text: z.string(),
      title: Text.optional(),
      base_version: z
        .int()
        .min(0)
        .optional()
        .describe(
          "The version that you revised, from novel_chapter_read. Needed to replace a text that you did not save.",
        ),
    },
    async (api, { work_id: id, chapter, text, title, base_version: baseVersion }) => ({
      ...(await propose(api, id, chapter, [{ type: "chapter", text, title, baseVersion }])),
      scan: await api("POST", "/scan", { novelId: id, text }),
    }),
  ),

  tool(
    {
      name: "novel_event_add",
      effect: "replaces",
      description: `Record an event of a chapter, with any foreshadow that it plants or resolves and any change of state. An event whose dedup_key is known is not recorded again. ${WAITS}`,
    },
    {
      ...WORK,
      chapter: Chapter,
      summary: Text,
      dedup_key: Text.max(200).optional().describe("Default: made from the chapter and the summary."),
      quote: Text.optional().describe("The chapter's own words for it."),
      who: z.array(Text.max(200)).max(20).default([]),
      plants: z.strictObject({ name: Text, due_by: Chapter.optional() }).optional(),
      resolves: Text.optional().describe("The name of the foreshadow that it pays off."),
      states: z
        .array(
          z.strictObject({
            name: Text,
            kind: EntityKind.default("character").describe("What it is, if the bible does not have it yet."),
            attribute: Text.describe("Such as status (alive, dead, missing), rank, location or injury."),
            value: Text,
          }),
        )
        .max(20)
        .default([]),
    },
    async (
      api,
      {
        work_id: id,
        chapter,
        summary,
        dedup_key: key = `${chapter}:${clip(oneLine(summary), 180)}`,
        quote,
        who,
        plants,
        resolves,
        states,
      },
    ) => {
      if (resolves) await assertThread(api, id, resolves);
      const changes: (Change | undefined)[] = [
        { type: "event", key, summary, time: "", who, causes: [], quote },
        plants && { type: "thread", name: plants.name, setup: summary, dueBy: plants.due_by },
        plants && { type: "thread-change", name: plants.name, status: "planted", note: summary, quote },
        resolves
          ? { type: "thread-change", name: resolves, status: "resolved", note: summary, event: key, quote }
          : undefined,
        ...states.flatMap(({ name, kind, ...fact }): (Change | undefined)[] => [
          kind === "character" ? undefined : { type: "entity", kind, name },
          { type: "fact", entity: name, ...fact },
        ]),
      ];
      return propose(
        api,
        id,
        chapter,
        changes.filter((change) => change !== undefined),
      );
    },
  ),

  tool(
    {
      name: "novel_foreshadow_update",
      effect: "replaces",
      description: `Mark a foreshadow resolved, dropped, or open again. ${WAITS}`,
    },
    {
      ...WORK,
      name: Text,
      status: z.enum(["resolved", "dropped", "open"]),
      chapter: Chapter.optional().describe("Default: the last that is written or proposed."),
      event: Text.optional().describe("The dedup_key of the event that resolved it."),
      note: z.string().default(""),
    },
    async (api, { work_id: id, chapter, status, ...change }) => {
      await assertThread(api, id, change.name);
      const since = chapter ?? (await lastChapter(api, id));
      return propose(api, id, since, [
        { type: "thread-change", ...change, status: status === "open" ? "advanced" : status },
      ]);
    },
  ),

  tool(
    {
      name: "novel_memory_update",
      effect: "replaces",
      description: `Update the long-term memory: the whole story so far, of bounded size. Each version is kept, and can be rolled back. If adding to it is refused as too long, compress it and replace it. ${WAITS}`,
    },
    {
      ...WORK,
      chapter: Chapter.describe("The last chapter that it covers."),
      text: Text,
      mode: z.enum(["replace", "append"]).default("replace"),
    },
    async (api, { work_id: id, chapter, text, mode }) => {
      const before = mode === "append" ? await memoryAt(api, id, chapter) : "";
      return propose(api, id, chapter, [
        { type: "summary", text: before.endsWith(text) ? before : `${before}\n${text}`.trim() },
      ]);
    },
  ),

  tool(
    {
      name: "novel_review",
      effect: "adds",
      description: `Save your review of a chapter. The author confirms or dismisses each issue, and can have those paragraphs revised. ${WAITS}`,
    },
    {
      ...WORK,
      chapter: Chapter,
      verdict: Text,
      issues: z
        .array(
          z.strictObject({ quote: Text.describe("The chapter's own words."), message: Text, fix: Text.optional() }),
        )
        .default([]),
      strengths: z.array(Text).default([]),
    },
    (api, { work_id: id, chapter, verdict: assessment, issues: findings, strengths }) =>
      propose(api, id, chapter, [{ type: "review", assessment, findings, strengths }]),
  ),
];
