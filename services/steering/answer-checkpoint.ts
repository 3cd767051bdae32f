import { randomUUID } from "node:crypto";
import { listProposals } from "../../db/bible/proposals.js";
import { excuseCalls } from "../../db/calls/calls.js";
import { findChapter } from "../../db/chapters/chapters.js";
import { endSettling } from "../../db/chapters/settling.js";
import type { Db } from "../../db/connect.js";
import { BY_AUTHOR } from "../../db/novels/change-log.js";
import { putDocument, readFoundation } from "../../db/novels/documents.js";
import { type Novel, raiseRevision, updateNovel } from "../../db/novels/novels.js";
import { type CheckpointRow, closeCheckpoint, findOpenCheckpoint } from "../../db/runs/checkpoints.js";
import { insertOverride } from "../../db/runs/overrides.js";
import { getTake, updateTake } from "../../db/runs/takes.js";
import { isReview } from "../../domain/novels/novel.js";
import { Refusal } from "../../domain/refusal.js";
import type { Approve, Arrival, Decisions, OverrideRequest } from "../../domain/runs/commands.js";
import { oneLine } from "../../domain/text/strings.js";
import { assertSignalMayReplace } from "../chapters/own-words.js";
import { decideProposals } from "../proposals/decide-proposals.js";
import { constraintsOf } from "../runs/read-overrides.js";
import { redo } from "../runs/redo.js";
import { meetsOutline } from "./override-outlines.js";
import { recheckDrafts } from "./overrides.js";
import { pickConception } from "./pick-conception.js";

/**
 * The checkpoint that a command answers. A signal answers only the one that was open when it arrived: the one that the
 * workflow knew of, or else, for the moment before the workflow learns of a checkpoint, one that had opened by then.
 */
async function checkpointFor(
  tx: Db,
  novel: Novel,
  named: string | undefined,
  arrival?: Arrival,
): Promise<CheckpointRow | undefined> {
  const open = await findOpenCheckpoint(tx, novel.id);
  if (named !== undefined && named !== open?.id) {
    const now = open ? `The open one is ${open.id}; look at it before answering.` : "None is open now.";
    throw new Refusal("conflict", "stale-checkpoint", `Checkpoint ${named} is not open. ${now}`);
  }
  if (!open || !arrival || named !== undefined) return open;
  const wasOpen = arrival.checkpointId ? arrival.checkpointId === open.id : open.openedAt.getTime() <= arrival.at;
  return wasOpen ? open : undefined;
}

async function pickOpening(tx: Db, novel: Novel, checkpoint: CheckpointRow, opening: number): Promise<void> {
  const picked = checkpoint.kind === "foundation" && (await readFoundation(tx, novel.id)).style?.openings[opening - 1];
  if (!picked) {
    const message = "can be picked only at the foundation checkpoint";
    throw new Refusal("conflict", "no-openings", `An opening ${message}.`, [{ path: "opening", message }]);
  }
  await raiseRevision(tx, novel);
  await putDocument(tx, novel, { kind: "anchor", chapter: 0 }, { text: picked.text }, BY_AUTHOR);
}

async function pickTitle(tx: Db, novel: Novel, checkpoint: CheckpointRow, number: number): Promise<void> {
  const picked = checkpoint.kind === "foundation" && (await readFoundation(tx, novel.id)).listing?.titles[number - 1];
  const message = "must be the number of a title in the listing, at the foundation checkpoint";
  if (!picked) throw new Refusal("conflict", "no-such-title", `\`title\` ${message}.`, [{ path: "title", message }]);
  await updateNovel(tx, novel, { title: oneLine(picked) });
}

async function chaptersAccepted(tx: Db, novel: Novel, accept: Decisions["accept"]): Promise<number[]> {
  const pending = accept ? await listProposals(tx, novel.id, { status: "pending" }) : [];
  return pending
    .filter(({ id, change }) => change.type === "chapter" && (accept === "all" || accept?.includes(id)))
    .map(({ chapter }) => chapter);
}

export async function approve(tx: Db, novel: Novel, body: Approve, arrival?: Arrival): Promise<void> {
  const checkpoint = await checkpointFor(tx, novel, body.checkpointId, arrival);
  if (!checkpoint) {
    throw new Refusal(
      "conflict",
      "no-open-checkpoint",
      `No checkpoint is open, so there is nothing to approve. ${novel.state === "running" ? "Wait for the next one." : `The novel is ${novel.state}; resume it to go on.`}`,
    );
  }
  if (body.conception) await pickConception(tx, novel, checkpoint, body.conception);
  if (body.opening) await pickOpening(tx, novel, checkpoint, body.opening);
  if (body.title) await pickTitle(tx, novel, checkpoint, body.title);
  if (arrival) await assertSignalMayReplace(tx, novel.id, await chaptersAccepted(tx, novel, body.proposals?.accept));
  if (body.proposals) await decideProposals(tx, novel, body.proposals);
  await closeCheckpoint(tx, checkpoint.id, "approved");
  await endSettling(tx, novel.id);
  const take = await getTake(tx, checkpoint.takeId);
  if (isReview(checkpoint.kind))
    await updateTake(tx, take, { awaiting: null, approved: [...take.approved, checkpoint.kind] });
  else await excuseCalls(tx, take.id);
}

export interface OverrideResult {
  id: string;
  effect: "redo" | "stored";
  forbid: string[];
  require: string[];
}

export async function override(
  tx: Db,
  novel: Novel,
  body: OverrideRequest,
  arrival?: Arrival,
): Promise<OverrideResult> {
  const checkpoint = await checkpointFor(tx, novel, body.checkpointId, arrival);
  const isScoped = [body.chapter, body.character, body.agent].some((scope) => scope !== undefined);
  const hasWork =
    checkpoint !== undefined &&
    isReview(checkpoint.kind) &&
    (checkpoint.chapter !== null || checkpoint.kind === "foundation" || checkpoint.kind === "conception");
  const isRedo = body.redo ?? (hasWork && !isScoped);
  // The author may yet take an earlier conception, so what they ask of new ones must not bind those who build on it.
  const asksForMore = isRedo && checkpoint?.kind === "conception" && !body.standing;
  const chapter = isRedo ? await redo(tx, novel, checkpoint, body.chapter) : body.chapter;
  if (arrival && isRedo && chapter) await assertSignalMayReplace(tx, novel.id, [chapter]);
  const plain = await constraintsOf(tx, novel, body.text);

  const stored = {
    id: randomUUID(),
    text: body.text,
    fromChapter: chapter ?? 0,
    toChapter: body.standing ? null : (chapter ?? null),
    character: body.character ?? null,
    agent: body.agent ?? (asksForMore ? ("story-developer" as const) : null),
    forbid: [...new Set([...(body.forbid ?? []), ...plain.forbid])],
    require: [...new Set([...(body.require ?? []), ...plain.require])],
  };
  const isPlaced = body.chapter !== undefined || body.standing || (isRedo && body.standing === false) || asksForMore;
  const scopedBy = isPlaced ? "author" : null;
  const isUnread = !scopedBy || (await meetsOutline(tx, novel, stored, []));
  const sentBackVersion = isRedo ? ((await findChapter(tx, novel.id, chapter ?? 0))?.version ?? 0) : null;
  await insertOverride(tx, novel.id, { ...stored, scopedBy, isUnread, sentBackVersion });

  await recheckDrafts(tx, novel, [stored]);
  return { id: stored.id, effect: isRedo ? "redo" : "stored", forbid: stored.forbid, require: stored.require };
}
