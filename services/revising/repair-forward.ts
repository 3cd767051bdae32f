import { randomUUID } from "node:crypto";
import type { FindingRow } from "../../db/chapters/findings.js";
import type { Db } from "../../db/connect.js";
import type { Novel } from "../../db/novels/novels.js";
import { insertOverride } from "../../db/runs/overrides.js";
import { listPendingTakes } from "../../db/runs/takes.js";
import type { Finding } from "../../domain/checks/review.js";
import type { Language } from "../../domain/text/language.js";
import { readNumbering } from "../novels/imported-book.js";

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
