import { findDraftPrompt } from "../../db/calls/calls.js";
import { type ChapterVersion, findChapter } from "../../db/chapters/chapters.js";
import type { Db } from "../../db/connect.js";
import { findDocument } from "../../db/novels/documents.js";
import type { Novel } from "../../db/novels/novels.js";
import { listWork } from "../../db/runs/takes.js";
import type { Message } from "../../domain/calls/journal.js";
import { blockersOf } from "../../domain/checks/review.js";
import { Plan } from "../../domain/planning/plan.js";
import type { Span } from "../../domain/planning/plot.js";
import { isDraftedByScene } from "../../domain/text/lengths.js";
import type { Prompts } from "../../settings/prompts.js";
import { wholeChapterPrompt } from "../context/writer-context.js";
import { bestRows } from "../takes/take-work.js";

/** A chapter that was never planned has its summary for a plan. */
async function planOf(db: Db, { novelId, number: chapter, title, label }: ChapterVersion): Promise<Plan | undefined> {
  const plan = await findDocument(db, novelId, { kind: "plan", chapter });
  const goal = plan ? undefined : (await findDocument(db, novelId, { kind: "chapter-summary", chapter }))?.body.text;
  return goal
    ? { ...Plan.parse({ title: title || label || "-", goal, scenes: [{ action: "" }] }), scenes: [] }
    : plan?.body;
}

/** The prompt that the writer was really sent, if it asked for the whole chapter. Otherwise the one that would have. */
async function promptOf(db: Db, prompts: Prompts, novel: Novel, chapter: ChapterVersion): Promise<Message[]> {
  const { brief, craft } = novel;
  if (
    chapter.via === "run" &&
    chapter.takeId &&
    craft.draftFactor === 1 &&
    !isDraftedByScene(brief.wordsPerChapter, brief.language)
  ) {
    const round = bestRows(await listWork(db, chapter.takeId)).at(-1)?.round ?? 1;
    const sent = await findDraftPrompt(db, chapter.takeId, round);
    if (sent) return sent;
  }
  return wholeChapterPrompt(db, prompts, novel, chapter, await planOf(db, chapter));
}

/** Chat JSON Lines, a chapter to each. One that was let through with blockers is nothing to learn from. */
export async function* finetuneLines(
  db: Db,
  prompts: Prompts,
  novel: Novel,
  { from, to }: Span,
): AsyncGenerator<string> {
  for (let number = from; number <= to; number++) {
    const chapter = await findChapter(db, novel.id, number);
    if (!chapter || blockersOf(chapter.findings).length > 0) continue;
    const messages = [...(await promptOf(db, prompts, novel, chapter)), { role: "assistant", content: chapter.text }];
    yield `${JSON.stringify({ messages, ...(novel.rehearsal && { rehearsal: true }) })}\n`;
  }
}
