import { listFindings } from "../../db/chapters/findings.js";
import type { Db } from "../../db/connect.js";
import type { Novel } from "../../db/novels/novels.js";
import type { Span } from "../../domain/planning/plot.js";
import { badValue, Refusal } from "../../domain/refusal.js";
import { type Contradiction, isProven, mergeContradictions } from "../../domain/revising/contradictions.js";
import { type JobRequest, listRunningJobs } from "../jobs/jobs.js";
import { readNovel } from "../novels/read-novel.js";
import { placeFindings } from "./findings.js";

/** The chapters that a check is asked for: by default, all. */
export function spanToCheck({ chaptersDone }: Novel, { from = 1, to = chaptersDone }: Partial<Span>): Span {
  if (chaptersDone === 0) throw new Refusal("conflict", "nothing-to-check", "The novel has no chapter to check yet.");
  for (const [field, chapter] of Object.entries({ from, to }))
    if (chapter > chaptersDone)
      throw badValue(field, `must be at most ${chaptersDone}, the last chapter`, { code: "not-written" });
  if (from > to) throw badValue("from", "must not come after `to`", { code: "out-of-order" });
  return { from, to };
}

/** A step for each chapter, and one for the report. Two checks at once would pay twice for the same findings. */
export async function requestCheck(tx: Db, novel: Novel, range: Partial<Span>): Promise<JobRequest<"check">> {
  const { from, to } = spanToCheck(novel, range);
  const running = (await listRunningJobs(tx, novel.id)).find(({ kind }) => kind === "check");
  if (running)
    throw new Refusal(
      "conflict",
      "check-under-way",
      `This book is being checked already, by job ${running.id}. Let that end, or cancel it.`,
    );
  const chapters = Array.from({ length: to - from + 1 }, (_, index) => ({ chapter: from + index }));
  return { kind: "check", input: { chapters }, steps: chapters.length + 1 };
}

/** Those that are not dismissed or revised, and whose two quotes are both still in the book. */
export async function listContradictions(
  db: Db,
  novelId: string,
  isWanted: (chapter: number) => boolean,
): Promise<Contradiction[]> {
  const rows = (await listFindings(db, novelId, {})).filter(
    ({ finding, status, chapter }) =>
      isProven(finding) && status !== "dismissed" && status !== "revised" && isWanted(chapter),
  );
  return mergeContradictions((await placeFindings(db, novelId, rows)).filter(({ outdated }) => !outdated));
}

export function readContradictions(
  db: Db,
  novelId: string,
  { from = 1, to = Infinity }: Partial<Span>,
): Promise<{ items: Contradiction[] }> {
  if (from > to) throw badValue("from", "must not come after `to`", { code: "out-of-order" });
  return readNovel(db, novelId, async (tx) => ({
    items: await listContradictions(tx, novelId, (chapter) => chapter >= from && chapter <= to),
  }));
}
