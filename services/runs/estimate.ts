import { tallyAttempts } from "../../db/calls/usage.js";
import { listUnreadLengths } from "../../db/chapters/chapters.js";
import type { Db } from "../../db/connect.js";
import { listDocuments } from "../../db/novels/documents.js";
import type { Novel } from "../../db/novels/novels.js";
import { usageOf } from "../../domain/calls/usage.js";
import type { BriefRequest } from "../../domain/novels/brief.js";
import {
  allowanceFor,
  type Forecast,
  type NovelForecast,
  type Share,
  sharesFromBrief,
  sharesOfOwnAgents,
  sharesOfReading,
  sharesOfSources,
  sumShares,
  withOwnFigures,
} from "../../domain/runs/forecast.js";
import type { Language } from "../../domain/text/language.js";
import type { Models } from "../../settings/models.js";
import type { Prompts } from "../../settings/prompts.js";
import { resolveRequest } from "../novels/craft.js";

function priced(shares: Share[], models: Models, rehearsal: boolean): Forecast {
  return sumShares(
    shares.filter(({ agent }) => !models.isOff(agent)),
    (agent) => (rehearsal ? null : (models.routes(agent)[0]?.price ?? null)),
    models.currency,
  );
}

/** With an allowance for polishing and rewrites, and as `clean` without. */
export function estimateBrief(request: BriefRequest, models: Models, prompts: Prompts): Forecast & { clean: Forecast } {
  const { brief, craft, chapters } = resolveRequest(request, prompts);
  const clean = [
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
  let shares = isWritten
    ? []
    : [
        ...sharesFromBrief(brief, craft, chaptersDone, chaptersPlanned, isFounded),
        ...sharesOfOwnAgents(brief, models.ownAgents, chaptersPlanned - chaptersDone),
      ];
  if (written.size > 0) {
    shares = withOwnFigures(
      shares,
      tallies.filter(({ chapter }) => written.has(chapter)),
      written.size,
      chaptersPlanned - chaptersDone,
    );
  } else shares = [...shares, ...allowanceFor(shares, brief, craft, chaptersPlanned - chaptersDone)];
  const reading = sharesOfReading(brief.language, await listUnreadLengths(db, novel.id));
  const remaining = priced([...shares, ...reading], models, novel.rehearsal);
  const spent = usageOf(novel, novel.currency);
  const spentCost = spent.calls === 0 ? 0 : spent.currency === remaining.currency ? spent.cost : null;
  return {
    basis: written.size > 0 ? "novel" : "brief",
    calls: spent.calls + remaining.calls,
    inputTokens: spent.inputTokens + remaining.inputTokens,
    outputTokens: spent.outputTokens + remaining.outputTokens,
    cost: spentCost === null || remaining.cost === null ? null : Number((spentCost + remaining.cost).toFixed(6)),
    currency: remaining.currency,
    remaining,
  };
}
