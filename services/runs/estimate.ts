import { readQuirks } from "../../db/calls/quirks.js";
import { tallyAttempts } from "../../db/calls/usage.js";
import { listUnreadLengths } from "../../db/chapters/chapters.js";
import { listContents } from "../../db/chapters/contents.js";
import type { Db } from "../../db/connect.js";
import { listDocuments } from "../../db/novels/documents.js";
import { getNovel, type Novel } from "../../db/novels/novels.js";
import { usageOf } from "../../domain/calls/usage.js";
import type { BriefRequest } from "../../domain/novels/brief.js";
import type { Span } from "../../domain/planning/plot.js";
import { shareOfCheck } from "../../domain/runs/forecast-check.js";
import { sharesOfWindow, WINDOW_READERS } from "../../domain/runs/forecast-window.js";
import {
  allowanceFor,
  type Forecast,
  type NovelForecast,
  scaled,
  type Share,
  sharesFromBrief,
  sharesOfOwnAgents,
  sharesOfReading,
  sharesOfSources,
  sumShares,
  withOwnFigures,
} from "../../domain/runs/forecast.js";
import type { Language } from "../../domain/text/language.js";
import { cachesPrompts, type Models } from "../../settings/models.js";
import type { Prompts } from "../../settings/prompts.js";
import { resolveRequest } from "../novels/craft.js";
import { spanToCheck } from "../revising/contradictions.js";

export function priced(shares: Share[], models: Models, rehearsal: boolean): Forecast {
  return sumShares(
    shares.filter(({ agent, answers = agent }) => !models.isOff(agent) && !models.isOff(answers)),
    (agent) => (rehearsal ? null : (models.routes(agent)[0]?.price ?? null)),
    models.currency,
  );
}

/** With an allowance for polishing and rewrites, and as `clean` without. */
export function estimateBrief(request: BriefRequest, models: Models, prompts: Prompts): Forecast & { clean: Forecast } {
  const { brief, craft, chapters } = resolveRequest(request, prompts);
  const isCached = (agent: string): boolean =>
    models
      .routes(agent)
      .slice(0, 1)
      .every((route) => cachesPrompts(route));
  const clean = [
    ...sharesOfWindow({ brief, craft, context: request.context ?? "standard", isCached }, { from: 1, to: chapters }),
    ...sharesFromBrief(brief, craft, 0, chapters, false),
    ...sharesOfOwnAgents(brief, models.ownAgents, chapters),
    ...sharesOfSources(brief, request.sources ?? []),
  ];
  const price = (shares: Share[]): Forecast => priced(shares, models, request.rehearsal ?? false);
  return { ...price([...clean, ...allowanceFor(clean, brief, craft, chapters)]), clean: price(clean) };
}

export function estimateReading(language: Language, lengths: number[], models: Models): Forecast {
  return priced(sharesOfReading(language, lengths), models, false);
}

async function listUncachedAgents(db: Db, models: Models): Promise<string[]> {
  const uncached = [];
  for (const agent of WINDOW_READERS) {
    const [route] = models.routes(agent);
    if (route && !cachesPrompts(route, await readQuirks(db, route.baseUrl, route.model))) uncached.push(agent);
  }
  return uncached;
}

/** Of a check for contradictions. */
export async function estimateCheck(db: Db, novelId: string, range: Partial<Span>, models: Models): Promise<Forecast> {
  const novel = await getNovel(db, novelId);
  const span = spanToCheck(novel, range);
  const lengths = (await listContents(db, novelId)).map(({ words }) => words);
  const isCached = !(await listUncachedAgents(db, models)).includes("checker");
  const isRead = (await listUnreadLengths(db, novelId)).length < lengths.length;
  return priced([shareOfCheck({ ...novel, lengths, isCached, isRead }, span)], models, novel.rehearsal);
}

/** The novel's whole life: what it has spent, and what is left at the rate of its own chapters once it has any. */
export async function estimateNovel(db: Db, novel: Novel, models: Models): Promise<NovelForecast> {
  const { brief, craft, chaptersDone, chaptersPlanned } = novel;
  const tallies = await tallyAttempts(db, novel.id);
  const written = new Set(
    tallies
      .filter(({ agent, chapter }) => agent === "writer" && chapter !== null && chapter <= chaptersDone)
      .map(({ chapter }) => chapter),
  );
  const isFounded = (await listDocuments(db, novel.id, "plot", { from: 0, to: 0 })).length > 0;

  const isWritten = novel.state === "completed" || chaptersPlanned <= novel.imported;
  const uncached = await listUncachedAgents(db, models);
  const window = (from: number, to: number): Share[] =>
    isWritten ? [] : sharesOfWindow({ ...novel, isCached: (agent) => !uncached.includes(agent) }, { from, to });
  const [left, ahead] = [chaptersPlanned - chaptersDone, window(chaptersDone + 1, chaptersPlanned)];
  let shares = isWritten
    ? []
    : [
        ...ahead,
        ...sharesFromBrief(brief, craft, chaptersDone, chaptersPlanned, isFounded),
        ...sharesOfOwnAgents(brief, models.ownAgents, left),
      ];
  if (written.size > 0) {
    shares = withOwnFigures(
      shares,
      tallies.filter(({ chapter }) => written.has(chapter)),
      written.size,
      left,
    );
    // A book's first chapters had less before them than the rest will have.
    const behind = window(chaptersDone - written.size + 1, chaptersDone);
    shares.push(...ahead, ...behind.map((one) => scaled(one, -left / written.size)));
  } else shares = [...shares, ...allowanceFor(shares, brief, craft, left)];
  const reading = sharesOfReading(brief.language, await listUnreadLengths(db, novel.id));
  const remaining = priced([...shares, ...reading], models, novel.rehearsal);
  const spent = usageOf(novel, novel.currency);
  const spentCost = spent.calls === 0 ? 0 : spent.currency === remaining.currency ? spent.cost : null;
  return {
    basis: written.size > 0 ? "novel" : "brief",
    calls: spent.calls + remaining.calls,
    inputTokens: spent.inputTokens + remaining.inputTokens,
    cachedTokens: spent.cachedTokens + remaining.cachedTokens,
    outputTokens: spent.outputTokens + remaining.outputTokens,
    cost: spentCost === null || remaining.cost === null ? null : Number((spentCost + remaining.cost).toFixed(6)),
    currency: remaining.currency,
    remaining,
  };
}
