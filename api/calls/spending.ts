import { AnyAgent } from "../../domain/calls/agents.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { BriefRequest } from "../../domain/novels/brief.js";
import { Forecast, NovelForecast } from "../../domain/runs/forecast.js";
import { CallView, pageCalls } from "../../services/calls/read-calls.js";
import { readUsage, UsageView } from "../../services/calls/read-usage.js";
import { readNovel } from "../../services/novels/read-novel.js";
import { estimateBrief, estimateNovel } from "../../services/runs/estimate.js";
import type { ApiDeps, App } from "../deps.js";
import { NovelParams, PageQuery, pageSchema, PROBLEMS, wholeNumber } from "../http/schemas.js";

const CallsQuery = PageQuery.extend({ agent: AnyAgent.optional(), chapter: wholeNumber(1, MAX_CHAPTERS).optional() });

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
    ({ params, query }) => pageCalls(db, params.id, query),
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
    ({ params }) => readUsage(db, params.id),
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
    ({ params }) => readNovel(db, params.id, (tx, novel) => estimateNovel(tx, novel, models())),
  );
}
