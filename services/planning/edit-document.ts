import type { Db } from "../../db/connect.js";
import { BY_AUTHOR } from "../../db/novels/change-log.js";
import {
  type Document,
  type DocumentKey,
  type DocumentKind,
  findDocument,
  putDocument,
} from "../../db/novels/documents.js";
import { type Novel, raiseRevision } from "../../db/novels/novels.js";
import { insertTake, listPendingTakes, listWork, replacePlan, type Take } from "../../db/runs/takes.js";
import { asAuthorRedo } from "../../domain/novels/novel.js";
import type { Plan } from "../../domain/planning/plan.js";
import { plotFitsBook, type Plot } from "../../domain/planning/plot.js";
import { Refusal } from "../../domain/refusal.js";
import type { Documents } from "../../domain/runs/documents.js";
import { changeNovel } from "../novels/change-novel.js";
import { isPlotOutdated } from "../novels/material.js";
import { discardTake } from "../takes/discard-take.js";
import { openTakeOf } from "./read-document.js";

/** The plotter's new plot would replace the edit without having seen it. */
async function assertPlotStays(tx: Db, novel: Novel, plot: Plot): Promise<void> {
  const isOutdated = !plotFitsBook(plot, novel) || (await isPlotOutdated(tx, novel.id));
  const isReplotting = ({ status, kind }: Take): boolean =>
    status === "open" && (kind === "foundation" || (kind === "arc" && isOutdated));
  if ((await listPendingTakes(tx, novel.id)).some(isReplotting))
    throw new Refusal("conflict", "plot-under-way", "The plotter is making a new plot. Edit that one when it is done.");
}

/** The author's plan replaces one that waits for their review. Work that is further on starts again from theirs. */
async function followPlan(tx: Db, novel: Novel, chapter: number, plan: Plan): Promise<void> {
  const take = await openTakeOf(tx, novel.id, chapter);
  if (!take) return;
  const made = (await listWork(tx, take.id)).findLast((row) => row.kind === "plan" && row.callId);
  if (made)
    await putDocument(tx, novel, { kind: "plan", chapter }, made.body as Plan, {
      maker: "planner",
      callId: made.callId,
    });
  if (take.awaiting === "plan") return replacePlan(tx, take, plan);
  await discardTake(tx, take);
  await insertTake(tx, novel, {
    kind: "chapter",
    chapter,
    through: chapter,
    redoOf: take.redoOf,
    redoAt: asAuthorRedo(take.redoAt),
  });
}

export function assertBaseVersion(current: Document | undefined, baseVersion: number | undefined): void {
  const version = current?.version ?? 0;
  if (baseVersion === undefined || baseVersion === version) return;
  const detail = `It is at version ${version}, not ${baseVersion}. Read it again and reapply the edit.`;
  throw new Refusal("conflict", "stale-version", detail);
}

export interface DocumentEdit<Kind extends DocumentKind> extends DocumentKey<Kind> {
  /** Makes the new body, given the current one. */
  make(current: Documents[Kind] | undefined, novel: Novel): Documents[Kind] | Promise<Documents[Kind]>;
  baseVersion?: number;
}

/** Adds the author's version of a summary, an outline, a plan, the plot or the style anchor. */
export function editDocument<Kind extends DocumentKind>(
  db: Db,
  novelId: string,
  edit: DocumentEdit<Kind>,
): Promise<Document<Kind>> {
  const { kind, chapter, baseVersion } = edit;
  return changeNovel(db, novelId, async (tx, novel) => {
    const current = await findDocument(tx, novelId, { kind, chapter });
    assertBaseVersion(current, baseVersion);
    if (kind === "plot" && current) await assertPlotStays(tx, novel, current.body as Plot);
    const body = await edit.make(current?.body, novel);
    // Only a summary is part of what a draft in progress is checked and summed up against.
    if (kind.endsWith("-summary")) await raiseRevision(tx, novel);
    if (kind === "plan") await followPlan(tx, novel, chapter, body as Plan);
    return putDocument(tx, novel, { kind, chapter }, body, BY_AUTHOR);
  });
}

export function assertInBook({ chaptersPlanned }: Novel, chapter: number): void {
  if (chapter <= chaptersPlanned) return;
  const detail = `The book has ${chaptersPlanned} chapters, so there is no chapter ${chapter}. Resume with a higher \`chapters\` first.`;
  throw new Refusal("conflict", "beyond-the-book", detail);
}
