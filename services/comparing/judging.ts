import { isDeepStrictEqual } from "node:util";
import { tallyAttempts } from "../../db/calls/usage.js";
import { listChapters } from "../../db/chapters/chapters.js";
import type { Db } from "../../db/connect.js";
import { bodiesOf, findDocument, listDocuments, readFoundation } from "../../db/novels/documents.js";
import type { Novel } from "../../db/novels/novels.js";
import type { JobRow } from "../../db/runs/jobs.js";
import { sumOf, type Usage, usageOf } from "../../domain/calls/usage.js";
import { chaptersToOutline, type Turn, turnsFor } from "../../domain/comparing/chat.js";
import type { Comparison, JudgingOrder } from "../../domain/comparing/judging.js";
import type { ComparisonRequest } from "../../domain/comparing/request.js";
import { blindTexts, bySide, type BySide } from "../../domain/comparing/texts.js";
import { Refusal } from "../../domain/refusal.js";
import { countWords } from "../../domain/text/lengths.js";
import type { Models } from "../../settings/models.js";
import type { Prompts } from "../../settings/prompts.js";
import { openJob } from "../jobs/jobs.js";
import { chaptersToCompare, listOwnJobs, readChat } from "./chat.js";

type Compared = Pick<JudgingOrder, "chapters" | "plans">;

async function readPlan(db: Db, prompts: Prompts, novel: Novel, chapters: number): Promise<string | undefined> {
  const { charter, cast, plot } = await readFoundation(db, novel.id);
  if (!charter || !cast || !plot) return undefined;
  const treatment = await findDocument(db, novel.id, { kind: "treatment", chapter: 0 });
  if (treatment) return treatment.body.text;
  const span = { from: 1, to: chaptersToOutline(chapters, novel.chaptersPlanned) };
  const outlines = bodiesOf(await listDocuments(db, novel.id, "outline", span));
  const render = prompts.template(novel.brief.language, "comparing/longhand-plan");
  return render({ charter, conception: charter.conception ?? null, cast: cast.characters, plot, outlines });
}

/** Nothing until both sides are written. */
export async function readTexts(
  db: Db,
  prompts: Prompts,
  novel: Novel,
  compared: Compared,
  turns: Turn[],
): Promise<BySide<string> | undefined> {
  const { chapters, plans } = compared;
  const wanted = turns.slice(0, turnsFor(compared));
  if (wanted.length < turnsFor(compared)) return undefined;
  if (plans) {
    const longhand = await readPlan(db, prompts, novel, chapters);
    return longhand === undefined ? undefined : { longhand, chat: wanted.at(-1)?.reply ?? "" };
  }
  if (novel.chaptersDone < chapters) return undefined;
  const chat = wanted.flatMap(({ chapter }) => chapter ?? []);
  return blindTexts({ longhand: await listChapters(db, novel.id, 1, chapters), chat }, novel.brief.language);
}

function judgesModel(novel: Novel, models: Models): string | null {
  const [route] = novel.rehearsal ? [] : models.routes("blind-judge");
  return route ? `${route.model} at ${route.baseUrl}` : null;
}

/** The jobs in which the judges' present model has read these very texts, or is reading them. The largest is first. */
export async function listJudgings(
  db: Db,
  novel: Novel,
  texts: BySide<string>,
  models: Models,
): Promise<JobRow<"comparison">[]> {
  const model = judgesModel(novel, models);
  return (await listOwnJobs(db, novel, "comparison"))
    .filter(
      ({ state, input }) => state !== "cancelled" && input.model === model && isDeepStrictEqual(input.texts, texts),
    )
    .sort((a, b) => b.input.judges - a.input.judges);
}

/** Gives the job that judges both sides as they stand, and opens one unless there is one. Needs the novel's lock. */
export async function ensureJudging(
  tx: Db,
  novel: Novel,
  request: ComparisonRequest,
  models: Models,
  prompts: Prompts,
): Promise<string> {
  const { plans, judges } = request;
  const chat = await readChat(tx, novel);
  const chapters = chaptersToCompare(novel, request, chat);
  const texts = await readTexts(tx, prompts, novel, { chapters, plans }, chat.turns);
  if (!texts) {
    const what = plans ? "its plan" : `chapter ${chapters}`;
    throw new Refusal("conflict", "nothing-to-judge", `The novel and its chat must each have written ${what} first.`);
  }
  const jobs = await listJudgings(tx, novel, texts, models);
  const same = jobs.find(({ input }) => input.judges === judges);
  if (same) return same.id;
  const earlier = jobs.find(({ result }) => result)?.result?.judgements.slice(0, judges) ?? [];
  const words = bySide((side) => countWords(texts[side], novel.brief.language));
  const input = { chapters, plans, judges, texts, words, model: judgesModel(novel, models), earlier };
  return openJob(tx, novel, { kind: "comparison", input, steps: 1 });
}

/** Longhand's leaves out the chapters that the novel has gone on to since. */
export async function readSpending(db: Db, novel: Novel, { chapters, plans }: Compared): Promise<Comparison["usage"]> {
  const rows = await tallyAttempts(db, novel.id);
  const spentBy = (isOwn: (agent: string) => boolean): Usage =>
    usageOf(
      sumOf(rows.filter(({ agent, chapter }) => isOwn(agent) && (chapter ?? 0) <= (plans ? 0 : chapters))),
      novel.currency,
    );
  return {
    longhand: spentBy((agent) => agent !== "plain-chat" && agent !== "blind-judge"),
    chat: spentBy((agent) => agent === "plain-chat"),
    judges: spentBy((agent) => agent === "blind-judge"),
  };
}
