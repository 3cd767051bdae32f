import { z } from "zod";
import type { Db } from "../../db/connect.js";
import { readFoundation } from "../../db/novels/documents.js";
import type { Novel } from "../../db/novels/novels.js";
import { chaptersToOutline, turnsFor } from "../../domain/comparing/chat.js";
import { forecastChat, forecastJudges } from "../../domain/comparing/forecast.js";
import { type ComparisonRequest, DEFAULT_COMPARED } from "../../domain/comparing/request.js";
import type { BriefRequest } from "../../domain/novels/brief.js";
import { Refusal } from "../../domain/refusal.js";
import { sharesOfWindow } from "../../domain/runs/forecast-window.js";
import { allowanceFor, Forecast, type Share, sharesFromBrief, sharesOfOwnAgents } from "../../domain/runs/forecast.js";
import { cachesPrompts, type Models } from "../../settings/models.js";
import type { Prompts } from "../../settings/prompts.js";
import { resolveRequest } from "../novels/craft.js";
import { priced } from "../runs/estimate.js";
import { chaptersToCompare, readChat } from "./chat.js";
import { listJudgings, readTexts } from "./judging.js";

export const ComparisonEstimate = Forecast.extend({
  chapters: z.int().describe("How many are compared."),
  of: z.int().describe("The length of the whole book."),
  wordsPerChapter: z.int(),
  rehearsal: z.boolean(),
  longhand: Forecast,
  chat: Forecast,
  judges: Forecast,
}).meta({ id: "ComparisonEstimate" });
export type ComparisonEstimate = z.infer<typeof ComparisonEstimate>;

type Book = Pick<Novel, "brief" | "craft" | "context" | "chaptersDone" | "chaptersPlanned" | "rehearsal">;

interface Paid {
  isFounded: boolean;
  turns: number;
  /** The turns that a job at work will get to, whatever is asked now. */
  ordered: number;
  judges: number;
}

/** They have no part in the foundation. */
const CHAPTER_AGENTS = "planner writer polisher checker editor sensitivity-reader archivist summarizer".split(" ");

function forecast(book: Book, request: Required<ComparisonRequest>, paid: Paid, models: Models): ComparisonEstimate {
  const { brief, craft, chaptersDone, chaptersPlanned, rehearsal } = book;
  const { chapters, plans, judges } = request;
  const isCached = (agent: string): boolean =>
    models
      .routes(agent)
      .slice(0, 1)
      .every((route) => cachesPrompts(route));

  const ofNovel = (): Share[] => {
    if (plans ? paid.isFounded : chaptersDone >= chapters) return [];
    const outlined = chaptersToOutline(chapters, chaptersPlanned);
    if (plans)
      return sharesFromBrief(brief, craft, 0, outlined, false).filter(({ agent }) => !CHAPTER_AGENTS.includes(agent));
    const clean = [
      ...sharesOfWindow({ ...book, isCached }, { from: chaptersDone + 1, to: chapters }),
      ...sharesFromBrief(brief, craft, chaptersDone, chapters, paid.isFounded),
      ...sharesOfOwnAgents(brief, models.ownAgents, chapters - chaptersDone),
    ];
    return [...clean, ...allowanceFor(clean, brief, craft, chapters - chaptersDone)];
  };
  const longhand = ofNovel();
  const chat = forecastChat(brief, paid.turns, Math.max(paid.ordered, turnsFor(request)), isCached("plain-chat"));
  const judging = forecastJudges(brief, plans ? 0 : chapters, Math.max(0, judges - paid.judges));
  const price = (...shares: Share[]): Forecast => priced(shares, models, rehearsal);
  return {
    ...price(...longhand, chat, judging),
    chapters,
    of: chaptersPlanned,
    wordsPerChapter: brief.wordsPerChapter,
    rehearsal,
    longhand: price(...longhand),
    chat: price(chat),
    judges: price(judging),
  };
}

/** A brief that names no length gets its preset's, or that of the comparison if that is more. */
export function estimateNewComparison(
  given: BriefRequest,
  request: ComparisonRequest,
  models: Models,
  prompts: Prompts,
): ComparisonEstimate {
  const { brief, craft, chapters: total } = resolveRequest(given, prompts);
  const { chapters = Math.min(DEFAULT_COMPARED, total) } = request;
  if (chapters > (given.chapters ?? Infinity)) {
    const message = `must be no more than the book's ${total}`;
    throw new Refusal("invalid", "invalid-request", `\`chapters\` ${message}.`, [{ path: "chapters", message }]);
  }
  const book = {
    brief,
    craft,
    context: given.context ?? "standard",
    chaptersDone: 0,
    chaptersPlanned: Math.max(total, chapters),
    rehearsal: given.rehearsal ?? models.missing !== null,
  };
  return forecast(book, { ...request, chapters }, { isFounded: false, turns: 0, ordered: 0, judges: 0 }, models);
}

/** What is left to spend. */
export async function estimateComparison(
  db: Db,
  novel: Novel,
  request: ComparisonRequest,
  models: Models,
  prompts: Prompts,
): Promise<ComparisonEstimate> {
  const chat = await readChat(db, novel);
  const asked = { ...request, chapters: chaptersToCompare(novel, request, chat) };
  const texts = await readTexts(db, prompts, novel, asked, chat.turns);
  const judged = (texts ? await listJudgings(db, novel, texts, models) : []).find(({ result }) => result);
  const isFounded = (await readFoundation(db, novel.id)).plot !== undefined;
  const ordered = chat.job?.state === "running" ? turnsFor(chat.job.input) : 0;
  const paid = { isFounded, turns: chat.turns.length, ordered, judges: judged?.input.judges ?? 0 };
  return forecast(novel, asked, paid, models);
}
