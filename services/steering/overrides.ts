import { listCallsReached } from "../../db/calls/calls.js";
import { listChapterHeads } from "../../db/chapters/chapters.js";
import type { Db } from "../../db/connect.js";
import { listDocuments } from "../../db/novels/documents.js";
import { type Novel, updateNovel } from "../../db/novels/novels.js";
import {
  getOverride,
  type OverrideRow,
  pageOverrides,
  rewordOverride,
  updateOverrides,
  withdrawOverride,
  type WithParts,
  withParts,
} from "../../db/runs/overrides.js";
import { listPendingTakes } from "../../db/runs/takes.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { isOutside } from "../../domain/chapters/move.js";
import type { Finding } from "../../domain/checks/review.js";
import { type Page, pageBySeq, type PageRequest } from "../../domain/page.js";
import { Refusal } from "../../domain/refusal.js";
import type { OverrideEdit } from "../../domain/runs/commands.js";
import {
  covers,
  directionsOf,
  type OverridePart,
  type ScopedBy,
  type ScopedWords,
} from "../../domain/runs/overrides.js";
import { changeNovel } from "../novels/change-novel.js";
import { readNovel } from "../novels/read-novel.js";
import { constraintsOf, saveParts } from "../runs/read-overrides.js";
import { meetsOutline, type OutlineChange, outlineChanges, restoreOutlines } from "./override-outlines.js";

/** A draft in progress that some of these words concern must be checked against them before it is committed. */
export async function recheckDrafts(tx: Db, novel: Novel, words: ScopedWords[]): Promise<void> {
  const drafts = (await listPendingTakes(tx, novel.id)).filter(
    (take) => take.kind === "chapter" && take.status === "open",
  );
  if (drafts.some(({ chapter }) => words.some((one) => covers(one, { from: chapter, to: chapter }))))
    await updateNovel(tx, novel, { revision: novel.revision + 1 });
}

export type OverrideView = OverrideRow & { parts: OverridePart[]; outlines: OutlineChange[] };

async function viewOverrides(db: Db, novelId: string, rows: OverrideRow[]): Promise<OverrideView[]> {
  const outlines = await listDocuments(db, novelId, "outline", { from: 1, to: MAX_CHAPTERS });
  return (await withParts(db, rows)).map((override) => {
    const parts = directionsOf(override, override.parts).filter(
      ({ text, fromChapter }) => text && !isOutside(fromChapter),
    );
    // A rule that came with the redo of a chapter stands when that chapter is deleted.
    const { fromChapter, toChapter } = (isOutside(override.fromChapter) && parts.at(-1)) || override;
    const isUnread = override.isUnread && !override.withdrawnAt;
    return { ...override, fromChapter, toChapter, isUnread, parts, outlines: outlineChanges(override, outlines) };
  });
}

async function viewOverride(db: Db, novelId: string, id: string): Promise<OverrideView> {
  return (await viewOverrides(db, novelId, [await getOverride(db, novelId, id)]))[0] as OverrideView;
}

function assertInOrder({ fromChapter, toChapter }: ScopedWords, path: string): void {
  const message = "is before `fromChapter`";
  if ((toChapter ?? Infinity) < fromChapter)
    throw new Refusal("invalid", "invalid-request", `\`${path}\` ${message}.`, [
      { path, message, cause: { code: "out-of-order" } },
    ]);
}

/** What code read in the old words goes with them, and the lists that the author gave stay unless they are replaced. */
async function reword(tx: Db, novel: Novel, old: OverrideRow, edit: Omit<OverrideEdit, "parts">): Promise<void> {
  const [was, is] = [await constraintsOf(tx, novel, old.text), await constraintsOf(tx, novel, edit.text ?? old.text)];
  const listed = (key: "forbid" | "require"): string[] => [
    ...new Set([
      ...(edit[key] ?? old[key].filter((word) => !was[key].includes(word))),
      ...(edit[key] && !edit.text ? [] : is[key]),
    ]),
  ];
  await rewordOverride(tx, old, { ...edit, forbid: listed("forbid"), require: listed("require") });
}

/** Who says where it holds after an edit, and in which parts. Nothing, if that is as it was. */
function rescoped(
  old: WithParts,
  { parts, text = old.text, fromChapter, toChapter }: OverrideEdit,
): { scopedBy: ScopedBy | null; parts: ScopedWords[] } | undefined {
  if (parts !== undefined) return { scopedBy: parts ? "author" : null, parts: parts ?? [] };
  if (fromChapter !== undefined || toChapter !== undefined) return { scopedBy: "author", parts: [] };
  if (text === old.text) return undefined;
  // Parts were cut from the old words, but a scope that the author gave to the whole holds for the new ones.
  return { scopedBy: old.scopedBy === "author" && old.parts.length === 0 ? "author" : null, parts: [] };
}

export function editOverride(db: Db, novelId: string, id: string, request: OverrideEdit): Promise<OverrideView> {
  return changeNovel(db, novelId, async (tx, novel) => {
    const [old] = (await withParts(tx, [await getOverride(tx, novelId, id)])) as [WithParts];
    if (old.withdrawnAt)
      throw new Refusal("conflict", "override-withdrawn", "The override is withdrawn. Send a new one.");
    const { parts: given, ...edit } = request;
    const edited = { ...old, ...edit };
    assertInOrder(edited, "toChapter");
    given?.forEach((part, index) => assertInOrder(part, `parts.${index}.toChapter`));
    if (Object.keys(edit).length > 0) await reword(tx, novel, old, edit);

    const fresh = rescoped(old, request);
    const { scopedBy, parts } = fresh ?? old;
    if (fresh) await saveParts(tx, novel, id, parts);
    if (fresh || edited.character !== old.character || edited.agent !== old.agent) {
      await restoreOutlines(tx, novel, old);
      await updateOverrides(tx, [id], {
        scopedBy,
        isUnread: !scopedBy || (await meetsOutline(tx, novel, edited, parts)),
      });
    }
    await recheckDrafts(tx, novel, [edited, ...parts]);
    return viewOverride(tx, novelId, id);
  });
}

export function withdraw(db: Db, novelId: string, id: string): Promise<void> {
  return changeNovel(db, novelId, async (tx, novel) => {
    const override = await getOverride(tx, novelId, id);
    await withdrawOverride(tx, id);
    await restoreOutlines(tx, novel, override);
  });
}

export type Obedience = "obeyed" | "disobeyed" | "doubtful" | "unchecked";

export interface OverrideReach {
  calls: Awaited<ReturnType<typeof listCallsReached>>;
  chapters: { chapter: number; version: number; verdict: Obedience; findings: Finding[] }[];
}

/**
 * The calls that an override reached, and for each chapter in the book that came of them, what its checks found.
 * The checker does not say which override it means, so among several its finding only casts doubt on each.
 */
export async function readReach(
  db: Db,
  { id, novelId, forbid, require, earlier }: OverrideRow,
): Promise<OverrideReach> {
  const calls = await listCallsReached(db, novelId, id);
  const words = [{ forbid, require }, ...earlier].flatMap((one) => [...one.forbid, ...one.require]);
  const reached = new Set(calls.map(({ takeId }) => takeId));
  const checks = new Map(calls.filter(({ agent }) => agent === "checker").map((call) => [call.takeId, call]));
  const heads = await listChapterHeads(db, novelId);
  const chapters = heads.flatMap(({ number: chapter, version, takeId, findings: all }) => {
    if (!takeId || !reached.has(takeId)) return [];
    const check = checks.get(takeId);
    const caught = all.filter(
      ({ rule, message }) => ["forbidden", "required"].includes(rule) && words.some((word) => message.includes(word)),
    );
    const blamed = check ? all.filter(({ rule }) => rule === "override") : [];
    const isSure = caught.length > 0 || (blamed.length > 0 && check?.overrideIds.length === 1);
    const verdict: Obedience = isSure ? "disobeyed" : blamed.length > 0 ? "doubtful" : check ? "obeyed" : "unchecked";
    return { chapter, version, verdict, findings: [...caught, ...blamed] };
  });
  return { calls, chapters };
}

export function readOverrides(db: Db, novelId: string, { limit, after }: PageRequest): Promise<Page<OverrideView>> {
  return readNovel(db, novelId, async (tx) => {
    const page = await pageBySeq(limit, (most) => pageOverrides(tx, novelId, most, after));
    return { ...page, items: await viewOverrides(tx, novelId, page.items) };
  });
}

export function followOverride(db: Db, novelId: string, id: string): Promise<OverrideView & OverrideReach> {
  return readNovel(db, novelId, async (tx) => {
    const override = await viewOverride(tx, novelId, id);
    return { ...override, ...(await readReach(tx, override)) };
  });
}
