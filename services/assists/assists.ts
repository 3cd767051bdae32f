import type { Db } from "../../db/connect.js";
import { findDocument } from "../../db/novels/documents.js";
import type { Novel } from "../../db/novels/novels.js";
import type { AssistRequest } from "../../domain/assists/assist.js";
import { assertSelection } from "../../domain/assists/selection.js";
import { Plan } from "../../domain/planning/plan.js";
import { noChapter } from "../chapters/read-chapters.js";
import type { JobRequest } from "../jobs/jobs.js";
import { assertNotPutAway } from "../novels/locks.js";
import { findPlan } from "../planning/read-document.js";

export function describeAssist(novel: Novel, request: AssistRequest): JobRequest<"assist"> {
  assertNotPutAway(novel);
  if (request.chapter > novel.chaptersDone + 1) throw noChapter(novel, request.chapter);
  assertSelection(request);
  return { kind: "assist", input: request, steps: 1 };
}

/** No planner stands between an author and the outline of the chapter that they are writing, so that serves as its plan. */
export async function planToFollow(db: Db, novel: Novel, chapter: number): Promise<Plan | undefined> {
  const plan = await findPlan(db, novel.id, chapter);
  if (plan || chapter <= novel.chaptersDone) return plan?.body;
  const outline = (await findDocument(db, novel.id, { kind: "outline", chapter }))?.body;
  const title = outline?.title || "—";
  return outline && Plan.parse({ title, goal: outline.payoff || title, scenes: [{ action: outline.summary }] });
}
