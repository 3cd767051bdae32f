import { listCallsReached } from "../../db/calls/calls.js";
import { listChapterHeads } from "../../db/chapters/chapters.js";
import type { Db } from "../../db/connect.js";
import { type Novel, updateNovel, withNovel } from "../../db/novels/novels.js";
import {
  getOverride,
  type OverrideRow,
  pageOverrides,
  rewordOverride,
  withdrawOverride,
} from "../../db/runs/overrides.js";
import { listPendingTakes } from "../../db/runs/takes.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { constraintsIn } from "../../domain/checks/guards/constraints.js";
import type { Finding } from "../../domain/checks/review.js";
import { type Page, pageBySeq, type PageRequest } from "../../domain/page.js";
import { Refusal } from "../../domain/refusal.js";
import type { OverrideEdit } from "../../domain/runs/commands.js";
import { covers, type Override } from "../../domain/runs/overrides.js";
import { readEntities } from "../bible/read-bible.js";
import { findEntityIds } from "../context/slice.js";
import { readNovel } from "../novels/read-novel.js";

/** What an override's plain words forbid and require. */
export async function constraintsOf(tx: Db, novel: Novel, text: string): Promise<Pick<Override, "forbid" | "require">> {
  const ever = { novelId: novel.id, asOf: MAX_CHAPTERS };
  return constraintsIn(text, (await readEntities(tx, ever, await findEntityIds(tx, ever, text, []))).entities);
}

/** A draft in progress that an override concerns must be checked against it before it is committed. */
export async function recheckDrafts(tx: Db, novel: Novel, override: Override): Promise<void> {
  const drafts = (await listPendingTakes(tx, novel.id)).filter(
    (take) => take.kind === "chapter" && take.status === "open",
  );
  if (drafts.some((take) => covers(override, { from: take.chapter, to: take.chapter })))
    await updateNovel(tx, novel, { revision: novel.revision + 1 });
}

/** What code read in the old words goes with them, and the lists that the author gave stay unless they are replaced. */
export function editOverride(db: Db, novelId: string, id: string, edit: OverrideEdit): Promise<OverrideRow> {
  return withNovel(db, novelId, async (tx, novel) => {
    const old = await getOverride(tx, novelId, id);
    if (old.withdrawnAt)
      throw new Refusal("conflict", "override-withdrawn", "The override is withdrawn. Send a new one.");
    const edited = { ...old, ...edit };
    const message = "is before `fromChapter`";
    if ((edited.toChapter ?? Infinity) < edited.fromChapter)
      throw new Refusal("invalid", "invalid-request", `\`toChapter\` ${message}.`, [{ path: "toChapter", message }]);
    const [was, is] = [await constraintsOf(tx, novel, old.text), await constraintsOf(tx, novel, edited.text)];
    const listed = (key: "forbid" | "require"): string[] => [
      ...new Set([
        ...(edit[key] ?? old[key].filter((word) => !was[key].includes(word))),
        ...(edit[key] && !edit.text ? [] : is[key]),
      ]),
    ];
    await rewordOverride(tx, old, { ...edit, forbid: listed("forbid"), require: listed("require") });
    await recheckDrafts(tx, novel, edited);
    return getOverride(tx, novelId, id);
  });
}

export function withdraw(db: Db, novelId: string, id: string): Promise<void> {
  return withNovel(db, novelId, async (tx) => withdrawOverride(tx, (await getOverride(tx, novelId, id)).id));
}

export type Obedience = "obeyed" | "disobeyed" | "doubtful" | "unchecked";

export interface OverrideReach {
  calls: Awaited<ReturnType<typeof listCallsReached>>;
  chapters: { chapter: number; verdict: Obedience; findings: Finding[] }[];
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
  const chapters = (await listChapterHeads(db, novelId)).flatMap(({ number: chapter, takeId, findings: all }) => {
    const own = calls.filter((call) => call.takeId === takeId);
    if (own.length === 0) return [];
    const check = own.findLast(({ agent }) => agent === "checker");
    const caught = all.filter(
      ({ rule, message }) => ["forbidden", "required"].includes(rule) && words.some((word) => message.includes(word)),
    );
    const blamed = check ? all.filter(({ rule }) => rule === "override") : [];
    const isSure = caught.length > 0 || (blamed.length > 0 && check?.overrideIds.length === 1);
    const verdict: Obedience = isSure ? "disobeyed" : blamed.length > 0 ? "doubtful" : check ? "obeyed" : "unchecked";
    return { chapter, verdict, findings: [...caught, ...blamed] };
  });
  return { calls, chapters };
}

export function readOverrides(db: Db, novelId: string, { limit, after }: PageRequest): Promise<Page<OverrideRow>> {
  return readNovel(db, novelId, (tx) => pageBySeq(limit, (most) => pageOverrides(tx, novelId, most, after)));
}

export function followOverride(db: Db, novelId: string, id: string): Promise<OverrideRow & OverrideReach> {
  return readNovel(db, novelId, async (tx) => {
    const override = await getOverride(tx, novelId, id);
    return { ...override, ...(await readReach(tx, override)) };
  });
}
