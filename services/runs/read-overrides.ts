import type { Db } from "../../db/connect.js";
import { bodiesOf, findDocument, listDocuments } from "../../db/novels/documents.js";
import { getNovel, type Novel } from "../../db/novels/novels.js";
import { appendEvent } from "../../db/runs/events.js";
import {
  listOverridesOfTake,
  listUnreadOverrides,
  replaceParts,
  updateOverrides,
  type WithParts,
} from "../../db/runs/overrides.js";
import { listPendingTakes, type Take, workAt } from "../../db/runs/takes.js";
import type { TakeRef } from "../../domain/calls/take-ref.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { constraintsIn } from "../../domain/checks/guards/constraints.js";
import type { NumberedOutline } from "../../domain/planning/outline.js";
import type { Documents } from "../../domain/runs/documents.js";
import { BATCH, firstBatch, type Understanding } from "../../domain/runs/override-parts.js";
import type { Override, ScopedWords } from "../../domain/runs/overrides.js";
import { clip, oneLine } from "../../domain/text/strings.js";
import { readEntities } from "../bible/read-bible.js";
import { findEntityIds } from "../context/slice.js";
import { readNumbering } from "../novels/imported-book.js";
import { discardUnwrittenPlan } from "../takes/discard-take.js";
import { requireWork } from "../takes/take-work.js";
import { type Commit, putWorkDocument } from "./commit-parts.js";

// The take in which the coordinator reads overrides.

/** The plotter outlines no further ahead. */
const MOST_OUTLINES = 10;

/** What an override's plain words forbid and require. */
export async function constraintsOf(tx: Db, novel: Novel, text: string): Promise<Pick<Override, "forbid" | "require">> {
  const ever = { novelId: novel.id, asOf: MAX_CHAPTERS };
  return constraintsIn(text, (await readEntities(tx, ever, await findEntityIds(tx, ever, text, []))).entities);
}

export async function saveParts(tx: Db, novel: Novel, id: string, parts: ScopedWords[]): Promise<void> {
  const rows = [];
  for (const part of parts) rows.push({ ...part, ...(await constraintsOf(tx, novel, part.text)) });
  await replaceParts(tx, novel.id, id, rows);
}

/** Fixes which overrides a new take reads, so that a journaled reply still fits them when it is used again. */
export async function assignOverrides(tx: Db, take: Take): Promise<void> {
  const ids = firstBatch(await listUnreadOverrides(tx, take.novelId, BATCH.overrides)).map(({ id }) => id);
  await updateOverrides(tx, ids, { takeId: take.id });
}

/** The chapters that are being written again, and the first that is not yet written. */
export async function chaptersInHand(db: Db, novel: Novel): Promise<number[]> {
  const open = (await listPendingTakes(db, novel.id)).filter(
    ({ kind, status }) => kind === "chapter" && status === "open",
  );
  return [...open.map(({ chapter }) => chapter), novel.chaptersDone + 1];
}

/** The outlines that are still to be written from. */
export async function listOutlinesAhead(db: Db, novel: Novel): Promise<(NumberedOutline & Documents["outline"])[]> {
  const inHand = await chaptersInHand(db, novel);
  const span = { from: Math.min(...inHand), to: Math.min(novel.chaptersPlanned, novel.chaptersDone + MOST_OUTLINES) };
  return bodiesOf(await listDocuments(db, novel.id, "outline", span)).filter(
    ({ chapter }) => chapter > novel.chaptersDone || inHand.includes(chapter),
  );
}

export interface OverrideBatch {
  overrides: WithParts[];
  outlines: NumberedOutline[];
  /** What the author means by "this chapter". */
  next: number;
}

export async function readOverrideBatch(db: Db, { novelId, takeId }: TakeRef): Promise<OverrideBatch> {
  const novel = await getNovel(db, novelId);
  return {
    overrides: await listOverridesOfTake(db, novelId, takeId),
    outlines: await listOutlinesAhead(db, novel),
    next: Math.min(...(await chaptersInHand(db, novel))),
  };
}

/** An outline that the author wrote is never changed, and nor is one that has been replaced since it was shown. */
async function putOutline(
  commit: Commit,
  { chapter, was, summary, keepsPayoffs, overrideIds }: Understanding["outlines"][number],
): Promise<void> {
  const { tx, novel } = commit;
  const current = await findDocument(tx, novel.id, { kind: "outline", chapter });
  if (current?.maker === "author") {
    const label = (await readNumbering(tx, novel)).label(chapter);
    const message = `Your own outline of ${label} is left as it is, though an override goes against it and outranks it. One that follows the override: ${summary}`;
    await appendEvent(tx, novel.id, { type: "warning", cause: { code: "outline-kept", chapter, summary }, message });
  } else if (current?.body.summary === was) {
    const { payoff, resolve } = current.body;
    const before = current.body.followed ?? { was, payoffs: { payoff, resolve }, overrideIds: [] };
    const followed = { ...before, overrideIds: [...new Set([...before.overrideIds, ...overrideIds])] };
    const payoffs = keepsPayoffs ? {} : { payoff: "", resolve: [] };
    await putWorkDocument(
      commit,
      "outline",
      chapter,
      { ...current.body, ...payoffs, summary, followed },
      "understanding",
    );
    await discardUnwrittenPlan(tx, novel, chapter);
  }
}

export async function commitUnderstanding(commit: Commit): Promise<void> {
  const { tx, novel, take, rows } = commit;
  const { understanding } = requireWork(workAt(rows), "understanding");
  for (const outline of understanding.outlines) await putOutline(commit, outline);
  for (const { id, text, scopedBy } of await listOverridesOfTake(tx, novel.id, take.id)) {
    const read = understanding.overrides.find((one) => one.id === id);
    if (read && !scopedBy) await saveParts(tx, novel, id, read.parts);
    await updateOverrides(tx, [id], { isUnread: false, scopedBy: scopedBy ?? (read ? "coordinator" : null) });
    await appendEvent(tx, novel.id, { type: "override", id });
    const message = `The coordinator gave no usable reading of the override "${clip(oneLine(text), 40)}". It holds as you sent it, and no outline was changed.`;
    if (!read)
      await appendEvent(tx, novel.id, {
        type: "warning",
        cause: { code: "override-unread", text: clip(oneLine(text), 40) },
        message,
      });
  }
}
