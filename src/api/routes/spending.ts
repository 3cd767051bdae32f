import { z } from "zod";
import { estimateBrief, estimateNovel } from "../../bible/estimate.js";
import { listAttempts, listCalls } from "../../db/calls.js";
import { inSnapshot } from "../../db/connect.js";
import { getNovel } from "../../db/novels.js";
import { tallyAttempts } from "../../db/usage.js";
import { AnyAgent } from "../../story/agents.js";
import { BriefRequest, MAX_CHAPTERS } from "../../story/brief.js";
import { Forecast, NovelForecast } from "../../story/forecast.js";
import { Usage, usageBy, usageOf } from "../../story/usage.js";
import { CallView, viewCall } from "../call-view.js";
import type { ApiDeps, App } from "../deps.js";
import { NovelParams, PageQuery, pageSchema, PROBLEMS, readPage, wholeNumber } from "../schemas.js";

const CallsQuery = PageQuery.extend({ agent: AnyAgent.optional(), chapter: wholeNumber(1, MAX_CHAPTERS).optional() });

const UsageView = Usage.extend({
  byAgent: z.array(Usage.extend({ agent: AnyAgent })),
  byChapter: z.array(Usage.extend({ chapter: z.int().nullable().describe("Null for work on the book as a whole.") })),
});
export type UsageView = z.infer<typeof UsageView>;

export function spendingRoutes(app: App, { db, models, prompts }: ApiDeps): void {
  app.get(
    "/novels/:id/calls",
    {
      schema: {
        summary: "Page through the call journal",
        params: NovelParams,
        querystring: CallsQuery,
        response: { 200: pageSchema(CallView), ...PROBLEMS },
      },
    },
    async ({ params, query: { limit, ...filter } }) => {
      const { id } = await getNovel(db, params.id);
      const { items, next } = await readPage(
        limit,
        (rows) => listCalls(db, id, rows, filter),
        (call) => call.seq,
      );
      const attempts = await listAttempts(
        db,
        items.map((call) => call.id),
      );
      return {
        items: items.map((call) =>
          viewCall(
            call,
            attempts.filter(({ callId }) => callId === call.id),
          ),
        ),
        next,
      };
    },
  );

  app.get(
    "/novels/:id/usage",
    {
      schema: {
        summary: "Calls, tokens and cost, by agent and by chapter",
        params: NovelParams,
        response: { 200: UsageView, ...PROBLEMS },
      },
    },
    ({ params }) =>
      inSnapshot(db, async (tx) => {
        const novel = await getNovel(tx, params.id);
        const tallies = await tallyAttempts(tx, novel.id);
        const { currency } = novel;
        return {
          ...usageOf(novel, currency),
          byAgent: usageBy(tallies, (row) => row.agent, currency).map(([agent, usage]) => ({ agent, ...usage })),
          byChapter: usageBy(tallies, (row) => row.chapter, currency).map(([chapter, usage]) => ({
            chapter,
            ...usage,
          })),
        };
      }),
  );

  app.post(
    "/estimates",
    {
      schema: {
        summary: "Forecast a brief's calls, tokens and cost, spending nothing",
        body: BriefRequest,
        response: {
          200: Forecast.extend({ clean: Forecast.describe("Without the allowance for polishing and rewrites.") }),
          ...PROBLEMS,
        },
      },
    },
    ({ body }) => estimateBrief(body, models(), prompts),
  );

  app.get(
    "/novels/:id/estimate",
    {
      schema: {
        summary: "Forecast a novel to its end, from its own figures",
        params: NovelParams,
        response: { 200: NovelForecast, ...PROBLEMS },
      },
    },
    ({ params }) => inSnapshot(db, async (tx) => estimateNovel(tx, await getNovel(tx, params.id), models())),
  );
}
