import { z } from "zod";
import { listContents, listLatestSteps } from "../../db/desk.js";
import { listPendingTakes } from "../../db/takes.js";
import { NovelEvent } from "../../story/events.js";
import { ChapterHead } from "../chapter-view.js";
import type { ApiDeps, App } from "../deps.js";
import { readNovel } from "../read-novel.js";
import { NovelParams, PROBLEMS } from "../schemas.js";

/** More than the steps of one round, each started, thinking and finished. */
const LATEST_STEPS = 30;

const DraftView = z.object({
  draft: z.object({ chapter: z.int(), text: z.string() }).nullable().describe("The prose streamed so far."),
  steps: z.array(NovelEvent).describe("The latest `step` events, oldest first."),
  lastEventId: z.int().describe("Follow the events from here to keep both up to date."),
});
export type DraftView = z.infer<typeof DraftView>;

const Contents = z.object({
  chapters: z.array(
    ChapterHead.pick({ number: true, label: true, volume: true, title: true, words: true }).extend({
      hasOwnWords: z.boolean().describe("The author wrote or edited it, and the agents have not written it since."),
      createdAt: z.date().describe("Of the current version."),
    }),
  ),
});
export type Contents = z.infer<typeof Contents>;

export function deskRoutes(app: App, { db }: ApiDeps): void {
  const params = NovelParams;

  app.get(
    "/novels/:id/draft",
    {
      schema: {
        summary: "The chapter under way, for a client that joins the events midway",
        params,
        response: { 200: DraftView, ...PROBLEMS },
      },
    },
    (request) =>
      readNovel(db, request, async (tx, { id, lastEvent }) => {
        const take = (await listPendingTakes(tx, id)).find(({ status, streamed }) => status === "open" && streamed);
        return {
          draft: take ? { chapter: take.chapter, text: take.streamed } : null,
          steps: await listLatestSteps(tx, id, LATEST_STEPS),
          lastEventId: lastEvent,
        };
      }),
  );

  app.get(
    "/novels/:id/contents",
    { schema: { summary: "The whole table of contents", params, response: { 200: Contents, ...PROBLEMS } } },
    (request) => readNovel(db, request, async (tx, { id }) => ({ chapters: await listContents(tx, id) })),
  );
}
