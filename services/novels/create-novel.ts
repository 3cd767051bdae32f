import type { Db } from "../../db/connect.js";
import { insertNovel, type Novel } from "../../db/novels/novels.js";
import { insertSource } from "../../db/research/research.js";
import { type BriefRequest, type Budget, DEFAULT_REVIEWS, resolveReviews } from "../../domain/novels/brief.js";
import { Refusal } from "../../domain/refusal.js";
import { clip, oneLine } from "../../domain/text/strings.js";
import { allRoutes, type Models } from "../../settings/models.js";
import type { Prompts } from "../../settings/prompts.js";
import { citeStudy } from "./cite-study.js";
import { resolveRequest } from "./craft.js";
import { putFirstSecrets } from "./material.js";

/** A cost budget can be kept only if every model that the novel may use has a price. */
export function assertPriced(budget: Budget | undefined, rehearsal: boolean, models: Models): void {
  if (!budget?.cost) return;
  const unpriced = [...allRoutes(models), ...models.routes("librarian")].find((route) => !route.price);
  if (!rehearsal && !unpriced) return;
  const message = rehearsal
    ? "the rehearsal model has no price. Set budget.tokens instead"
    : `${unpriced?.model} has no price. Give it one in longhand.yaml, or set budget.tokens instead`;
  throw new Refusal("invalid", "model-has-no-price", `A cost budget cannot be kept: ${message}.`, [
    { path: "budget.cost", message },
  ]);
}

export function workingTitle({ premise }: Pick<Novel["brief"], "premise">): string {
  return clip(oneLine(premise), 60);
}

export async function createNovel(db: Db, request: BriefRequest, models: Models, prompts: Prompts): Promise<Novel> {
  const { brief, craft, chapters, openEnded } = resolveRequest(request, prompts);
  const start = request.start ?? true;
  // An idle novel may be written by hand, and must not be marked as filler before anything has been asked of a model.
  const rehearsal = request.rehearsal ?? (start && models.missing !== null);
  assertPriced(request.budget, rehearsal, models);
  const novel = await insertNovel(db, {
    craft,
    brief,
    title: brief.title ?? workingTitle(brief),
    author: request.author ? oneLine(request.author) : null,
    state: start ? "running" : "idle",
    rehearsal,
    rehearsedFrom: rehearsal ? 0 : null,
    chaptersPlanned: chapters,
    reviews: resolveReviews(request.checkpoints, DEFAULT_REVIEWS),
    onBlocked: request.onBlocked ?? "wait",
    budget: request.budget ?? {},
    pace: request.pace ?? {},
    openEnded,
    proposals: request.proposals ?? "unverified",
    outsideAgents: request.outsideAgents ?? "propose",
    context: request.context ?? "standard",
    currency: models.currency,
  });
  if (request.material?.secrets) await putFirstSecrets(db, novel, request.material.secrets);
  if (brief.study) await citeStudy(db, novel, brief.study);
  for (const source of request.sources ?? []) await insertSource(db, novel.id, "author", source);
  return novel;
}
