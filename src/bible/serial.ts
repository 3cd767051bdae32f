import { randomUUID } from "node:crypto";
import type { Db } from "../db/connect.js";
import type { FindingRow } from "../db/findings.js";
import { type Novel, updateNovel } from "../db/novels.js";
import { insertOverride } from "../db/overrides.js";
import { listPendingTakes, listRecentStarts } from "../db/takes.js";
import type { Language } from "../story/language.js";
import { Refusal } from "../story/refusal.js";
import type { Finding } from "../story/review.js";
import { readNumbering } from "./imported.js";
import { isLocked } from "./locks.js";
import { changeNovel, discardTake } from "./status.js";

const DAY_HOURS = 24;

/** Whether a serial should hold off its next chapter, and until when. No time means until a chapter is released. */
export async function restFor(
  tx: Db,
  { id, pace, chaptersDone, released }: Novel,
): Promise<{ until: Date | null } | null> {
  if (pace.buffer && chaptersDone - released >= pace.buffer) return { until: null };
  const oldest = pace.perDay ? (await listRecentStarts(tx, id, DAY_HOURS)).at(-pace.perDay) : undefined;
  return oldest ? { until: new Date(Date.now() + (DAY_HOURS - oldest.hoursAgo) * 3_600_000) } : null;
}

export interface Release {
  through?: number;
  unlocked?: number[];
}

export function release(db: Db, novelId: string, request: Release): Promise<Novel> {
  return changeNovel(db, novelId, async (tx, novel) => {
    const { through: released = novel.released, unlocked = [] } = request;
    const message = `is past the ${novel.chaptersDone} chapters that are written`;
    if (released > novel.chaptersDone)
      throw new Refusal("conflict", "not-written", `\`through\` ${message}.`, [{ path: "through", message }]);
    await updateNovel(tx, novel, {
      released,
      unlocked: [...new Set(unlocked)].filter((chapter) => chapter <= released),
    });
    // A redo that is under way would replace what readers now have.
    for (const take of await listPendingTakes(tx, novelId)) {
      if (take.kind === "chapter" && take.status === "open" && isLocked(novel, take.chapter))
        await discardTake(tx, take);
    }
    return novel;
  });
}

const REPAIRS: Record<Language, (label: string, finding: Finding) => string> = {
  zh: (label, { quote, message }) =>
    `${label}不能再改，其中“${quote}”和现在的设定对不上：${message} 请在这一章的情节里给出说法，把它圆过去。`,
  en: (label, { quote, message }) =>
    `${label} can no longer be changed, and its words "${quote}" conflict with the story as it now stands: ${message} Account for that within this chapter's events.`,
};

/** Has the next chapter that is yet to be planned make good a conflict in an earlier one. */
export async function repairForward(tx: Db, novel: Novel, { id, chapter, finding }: FindingRow): Promise<void> {
  const next = novel.chaptersDone + 1;
  const isBegun = (await listPendingTakes(tx, novel.id)).some(
    (take) => take.kind === "chapter" && take.chapter === next,
  );
  const target = next + Number(isBegun);
  await insertOverride(tx, novel.id, {
    id: randomUUID(),
    text: REPAIRS[novel.brief.language]((await readNumbering(tx, novel)).label(chapter), finding),
    fromChapter: target,
    toChapter: target,
    character: null,
    agent: "planner",
    forbid: [],
    require: [],
    findingId: id,
  });
}
