import type { Db } from "../db/connect.js";
import { insertNovel, type Novel } from "../db/novels.js";
import { allRoutes, type Models } from "../settings/models.js";
import type { Prompts } from "../settings/prompts.js";
import { SettingsError } from "../settings/settings-error.js";
import {
  type Brief,
  type BriefRequest,
  type Budget,
  DEFAULT_CHAPTERS,
  DEFAULT_REVIEWS,
  resolveBrief,
  resolveReviews,
} from "../story/brief.js";
import { Refusal } from "../story/refusal.js";
import { clip, oneLine } from "../story/text.js";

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

function assertStructure({ language, structure }: Brief, openEnded: boolean, prompts: Prompts): void {
  const refuse = (message: string): Refusal =>
    new Refusal("invalid", "unusable-structure", `The structure cannot be used. ${message}`, [
      { path: "structure", message },
    ]);
  try {
    if (prompts.structure(language, structure).repeats || !openEnded) return;
  } catch (error) {
    throw error instanceof SettingsError ? refuse(error.message) : error;
  }
  throw refuse(`${structure} ends with the book, and an open-ended novel needs one that repeats, such as serial.`);
}

export function createNovel(db: Db, request: BriefRequest, models: Models, prompts: Prompts): Promise<Novel> {
  const brief = resolveBrief(request);
  const openEnded = request.openEnded ?? false;
  assertStructure(brief, openEnded, prompts);
  const start = request.start ?? true;
  // An idle novel may be written by hand, and must not be marked as filler before anything has been asked of a model.
  const rehearsal = request.rehearsal ?? (start && models.missing !== null);
  assertPriced(request.budget, rehearsal, models);
  return insertNovel(db, {
    brief,
    title: brief.title ?? clip(oneLine(brief.premise), 60),
    state: start ? "running" : "idle",
    rehearsal,
    chaptersPlanned: request.chapters ?? DEFAULT_CHAPTERS,
    reviews: resolveReviews(request.checkpoints, DEFAULT_REVIEWS),
    onBlocked: request.onBlocked ?? "wait",
    budget: request.budget ?? {},
    openEnded,
    proposals: request.proposals ?? "unverified",
    context: request.context ?? "standard",
    currency: models.currency,
  });
}
