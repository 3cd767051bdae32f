import { z } from "zod";
import type { Db } from "../../db/connect.js";
import { type Document, putDocument } from "../../db/novels/documents.js";
import type { Novel } from "../../db/novels/novels.js";
import { type OverrideRow, updateOverrides, type WithParts } from "../../db/runs/overrides.js";
import { listPendingTakes } from "../../db/runs/takes.js";
import { covers, type Override, type ScopedWords, shapesOutline } from "../../domain/runs/overrides.js";
import { listOutlinesAhead } from "../runs/read-overrides.js";
import { discardTake } from "../takes/discard-take.js";

export const OutlineChange = z.object({
  chapter: z.int(),
  summary: z.string(),
  was: z
    .string()
    .nullable()
    .describe("Before it followed overrides. Null for the author's own, which is left as it is."),
});
export type OutlineChange = z.infer<typeof OutlineChange>;

/** The outlines that were rewritten for an override, and the author's own among the chapters that it is for. */
export function outlineChanges(override: WithParts, outlines: Document<"outline">[]): OutlineChange[] {
  const forChapters = (override.parts.length > 0 ? override.parts : [override]).filter(
    ({ toChapter }) => toChapter !== null && shapesOutline(override) && !override.withdrawnAt,
  );
  return outlines.flatMap(({ chapter, maker, body: { summary, followed } }): OutlineChange[] => {
    if (followed?.overrideIds.includes(override.id)) return [{ chapter, summary, was: followed.was }];
    const isMeant = maker === "author" && forChapters.some((part) => covers(part, { from: chapter, to: chapter }));
    return isMeant ? [{ chapter, summary, was: null }] : [];
  });
}

/** Whether an outline that it bears on is made or being made. The plotter sees it when it makes any later one. */
export async function meetsOutline(tx: Db, novel: Novel, override: Override, parts: ScopedWords[]): Promise<boolean> {
  if (!shapesOutline(override)) return false;
  const made = (await listOutlinesAhead(tx, novel)).map(({ chapter }) => ({ from: chapter, to: chapter }));
  const underWay = (await listPendingTakes(tx, novel.id))
    .filter(({ kind, status }) => status === "open" && (kind === "foundation" || kind === "arc"))
    .map(({ chapter, through }) => ({ from: chapter, to: through }));
  return (parts.length > 0 ? parts : [override]).some((part) =>
    [...made, ...underWay].some((span) => covers(part, span)),
  );
}

/**
 * Takes an override that is changed or withdrawn out of the outlines that are still to be written. The other overrides
 * that those followed are read again.
 */
export async function restoreOutlines(tx: Db, novel: Novel, { id, takeId }: OverrideRow): Promise<void> {
  const restored = (await listOutlinesAhead(tx, novel)).filter(({ followed }) => followed?.overrideIds.includes(id));
  for (const { chapter, followed, ...outline } of restored) {
    const body = { ...outline, ...followed?.payoffs, summary: followed?.was ?? outline.summary };
    await putDocument(tx, novel, { kind: "outline", chapter }, body, { maker: "plotter", callId: null });
    await updateOverrides(tx, followed?.overrideIds.filter((other) => other !== id) ?? [], { isUnread: true });
  }
  // A reading that is under way has the old words, or the old outlines.
  for (const take of await listPendingTakes(tx, novel.id))
    if (take.kind === "override" && (take.id === takeId || restored.length > 0)) await discardTake(tx, take);
}
