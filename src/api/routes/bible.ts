import { z } from "zod";
import { readEntity } from "../../bible/edits/entities.js";
import { readBible, viewEvents } from "../../bible/read-bible.js";
import { FoundationView, viewFoundation } from "../../bible/under-review.js";
import { listStoryEvents } from "../../db/bible.js";
import { listLog } from "../../db/change-log.js";
import { getNovel } from "../../db/novels.js";
import { Maker } from "../../story/agents.js";
import { Bible, Entity, Fact, StoryEvent } from "../../story/bible.js";
import { MAX_CHAPTERS } from "../../story/brief.js";
import type { ApiDeps, App } from "../deps.js";
import { readNovel } from "../read-novel.js";
import { EntryParams, NovelParams, PageQuery, pageSchema, PROBLEMS, readPage, wholeNumber } from "../schemas.js";

const Chapter = wholeNumber(0, MAX_CHAPTERS).optional();
const AsOf = z.strictObject({ asOf: Chapter.describe("Once this chapter has ended. Default: all that is known.") });

const LogLine = z.object({
  revision: z.int(),
  at: z.date(),
  maker: Maker,
  callId: z.string().nullable().describe("The call whose reply made the change."),
  action: z.enum(["added", "retracted", "accepted", "rejected"]),
  kind: z.string(),
  entryId: z.string().nullable(),
  chapter: z.int(),
  gist: z.string(),
});

export function bibleRoutes(app: App, { db }: ApiDeps): void {
  const params = NovelParams;

  app.get(
    "/novels/:id/bible",
    {
      schema: {
        summary: "Read the bible as of a chapter",
        params,
        querystring: AsOf,
        response: { 200: Bible, ...PROBLEMS },
      },
    },
    (request) =>
      readNovel(db, request, async (tx, { id, chaptersDone }) => {
        const { asOf } = request.query;
        return { ...(await readBible(tx, id, asOf ?? MAX_CHAPTERS)), asOf: asOf ?? chaptersDone };
      }),
  );

  app.get(
    "/novels/:id/entities/:entryId",
    {
      schema: {
        summary: "Read an entity, with every fact that it has had",
        params: EntryParams,
        querystring: AsOf,
        response: { 200: Entity.extend({ history: z.array(Fact) }), ...PROBLEMS },
      },
    },
    (request) =>
      readNovel(db, request, (tx, { id }) =>
        readEntity(tx, { novelId: id, asOf: request.query.asOf ?? MAX_CHAPTERS }, request.params.entryId),
      ),
  );

  app.get(
    "/novels/:id/timeline",
    {
      schema: {
        summary: "List the story's events, in the order of the book",
        params,
        querystring: PageQuery.extend({ ...AsOf.shape, from: Chapter.describe("From this chapter on.") }),
        response: { 200: pageSchema(StoryEvent), ...PROBLEMS },
      },
    },
    (request) =>
      readNovel(db, request, async (tx, { id }) => {
        const { asOf = MAX_CHAPTERS, ...query } = request.query;
        const moment = { novelId: id, asOf };
        const page = await readPage(
          query.limit,
          (limit) => listStoryEvents(tx, moment, { ...query, limit }),
          ({ seq }) => seq,
        );
        return { ...page, items: await viewEvents(tx, moment, page.items) };
      }),
  );

  app.get(
    "/novels/:id/changes",
    {
      schema: {
        summary: "Who changed what, when, and through which call, oldest first",
        params,
        querystring: PageQuery.extend({ chapter: Chapter, maker: Maker.optional(), entryId: z.guid().optional() }),
        response: { 200: pageSchema(LogLine), ...PROBLEMS },
      },
    },
    async ({ params: { id }, query: { limit, ...filter } }) => {
      await getNovel(db, id);
      return readPage(
        limit,
        (most) => listLog(db, id, most, filter),
        ({ seq }) => seq,
      );
    },
  );

  app.get(
    "/novels/:id/foundation",
    {
      schema: {
        summary: "Read the charter, world, cast, style, plot and outline",
        params,
        response: { 200: FoundationView, ...PROBLEMS },
      },
    },
    (request) => readNovel(db, request, (tx, { id }) => viewFoundation(tx, id)),
  );
}
