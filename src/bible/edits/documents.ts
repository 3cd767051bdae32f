import { BY_AUTHOR } from "../../db/change-log.js";
import type { Db } from "../../db/connect.js";
import {
  type Document,
  type DocumentKey,
  type DocumentKind,
  findDocument,
  listDocumentVersions,
  putDocument,
} from "../../db/documents.js";
import { type Novel, raiseRevision } from "../../db/novels.js";
import { insertTake, listPendingTakes, listWork, replacePlan, type Take, workAt } from "../../db/takes.js";
import type { Documents } from "../../story/documents.js";
import type { Plan } from "../../story/plan.js";
import type { Plot } from "../../story/plot.js";
import { Refusal } from "../../story/refusal.js";
import { fits } from "../next-step.js";
import { inAuthorsHands } from "../redo.js";
import { changeNovel, discardTake } from "../status.js";

export function noDocument({ kind, chapter }: DocumentKey<DocumentKind>, version?: number): Refusal {
  const what = `${version ? `version ${version} of the ` : ""}${kind.replace("-", " ")}${chapter ? ` at chapter ${chapter}` : ""}`;
  return new Refusal(
    "not-found",
    `${version ? "version" : kind.split("-").at(-1)}-not-found`,
    `This novel has no ${what}.`,
  );
}

/** The plotter's new plot would replace the edit without having seen it. */
async function assertPlotStays(tx: Db, novel: Novel, plot: Plot): Promise<void> {
  const isReplotting = ({ status, kind }: Take): boolean =>
    status === "open" && (kind === "foundation" || (kind === "arc" && !fits(plot, novel)));
  if ((await listPendingTakes(tx, novel.id)).some(isReplotting))
    throw new Refusal("conflict", "plot-under-way", "The plotter is making a new plot. Edit that one when it is done.");
}

export async function getVersion<Kind extends DocumentKind>(
  db: Db,
  novelId: string,
  key: DocumentKey<Kind>,
  version: number,
): Promise<Document<Kind>> {
  const [found] = await listDocumentVersions(db, novelId, key, 1, version - 1);
  if (!found) throw noDocument(key, version);
  return found;
}

async function openTakeOf(db: Db, novelId: string, chapter: number): Promise<Take | undefined> {
  const pending = await listPendingTakes(db, novelId);
  return pending.find((take) => take.kind === "chapter" && take.chapter === chapter && take.status === "open");
}

/** A chapter's plan. One that the planner has just made gets a version of its own only when its chapter commits. */
export async function findPlan(
  db: Db,
  novelId: string,
  chapter: number,
): Promise<Pick<Document<"plan">, "chapter" | "version" | "maker" | "body" | "createdAt"> | undefined> {
  const kept = await findDocument(db, novelId, { kind: "plan", chapter });
  const take = kept?.maker === "author" ? undefined : await openTakeOf(db, novelId, chapter);
  const fresh = take && workAt(await listWork(db, take.id)).plan;
  return fresh ? { chapter, version: kept?.version ?? 0, maker: "planner", body: fresh, createdAt: new Date() } : kept;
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
    redoAt: inAuthorsHands(take.redoAt),
  });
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
    const version = current?.version ?? 0;
    if (baseVersion !== undefined && baseVersion !== version)
      throw new Refusal(
        "conflict",
        "stale-version",
        `It is at version ${version}, not ${baseVersion}. Read it again and reapply the edit.`,
      );
    if (kind === "plot" && current) await assertPlotStays(tx, novel, current.body as Plot);
    const body = await edit.make(current?.body, novel);
    // Only a summary is part of what a draft in progress is checked and summed up against.
    if (kind.endsWith("-summary")) await raiseRevision(tx, novel);
    if (kind === "plan") await followPlan(tx, novel, chapter, body as Plan);
    return putDocument(tx, novel, { kind, chapter }, body, BY_AUTHOR);
  });
}
