import { z } from "zod";
import { Bible, Entity, Fact, StoryEvent } from "../../domain/bible/bible.js";
import { Calendar } from "../../domain/bible/calendar.js";
import { Maker } from "../../domain/calls/agents.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { readEntity } from "../../services/bible/author-entries/entities.js";
import { markLapsed } from "../../services/bible/mark-lapsed.js";
import { readBible } from "../../services/bible/read-bible.js";
import { readCalendar } from "../../services/bible/read-calendar.js";
import { readWithComing } from "../../services/bible/read-coming.js";
import { LogLine, pageChanges, pageTimeline } from "../../services/bible/read-history.js";
import { readNovel } from "../../services/novels/read-novel.js";
import type { ApiDeps, App } from "../deps.js";
import { EntryParams, Flag, NovelParams, PageQuery, pageSchema, PROBLEMS, wholeNumber } from "../http/schemas.js";

const Chapter = wholeNumber(0, MAX_CHAPTERS).optional();
const AsOf = z.strictObject({ asOf: Chapter.describe("Once this chapter has ended. Default: all that is known.") });

export function bibleRoutes(app: App, { db }: ApiDeps): void {
  const params = NovelParams;

  app.get(
    "/novels/:id/bible",
    {
      schema: {
        summary: "Read the bible as of a chapter",
        params,
        querystring: AsOf.extend({
          coming: Flag.optional().describe(
            "Lists what the author has dated to later chapters beside what holds. `asOf` is then by default the last chapter.",
          ),
        }),
        response: { 200: Bible, ...PROBLEMS },
      },
    },
    (request) =>
      readNovel(db, request.params.id, async (tx, { id, chaptersDone }) => {
        const { asOf, coming } = request.query;
        const bible = await (coming
          ? readWithComing(tx, id, asOf ?? chaptersDone)
          : readBible(tx, id, asOf ?? MAX_CHAPTERS));
        return markLapsed(tx, id, { ...bible, asOf: asOf ?? chaptersDone });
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
      readNovel(db, request.params.id, (tx, { id }) =>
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
    ({ params, query }) => pageTimeline(db, params.id, query),
  );

  app.get(
    "/novels/:id/calendar",
    {
      schema: {
        summary: "Read the story's day and time at each chapter, and its open appointments",
        params,
        querystring: AsOf.extend({ from: Chapter.describe("The times from this chapter on.") }),
        response: { 200: Calendar, ...PROBLEMS },
      },
    },
    (request) =>
      readNovel(db, request.params.id, (tx, { id, chaptersDone }) =>
        readCalendar(tx, { novelId: id, asOf: request.query.asOf ?? chaptersDone }, request.query.from),
      ),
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
    ({ params, query }) => pageChanges(db, params.id, query),
  );
}
