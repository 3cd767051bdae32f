import { readTexts } from "../../db/chapters/chapters.js";
import {
  type FindingRow,
  getFinding,
  insertFinding,
  listFindings,
  rewordFinding,
  setFindingStatus,
} from "../../db/chapters/findings.js";
import type { Db } from "../../db/connect.js";
import { type Novel, withNovel } from "../../db/novels/novels.js";
import { withdrawRepairs } from "../../db/runs/overrides.js";
import type { Finding, FindingStatus } from "../../domain/checks/review.js";
import { badField, Refusal } from "../../domain/refusal.js";
import { findCopied, isSameFinding, relocated } from "../../domain/revising/revising.js";
import { placeEarlierQuotes } from "../chapters/earlier-quotes.js";
import { getChapterVersion } from "../chapters/read-chapters.js";
import { repairForward } from "./repair-forward.js";

export interface PlacedFinding extends Finding, Pick<FindingRow, "id" | "seq" | "chapter" | "jobId" | "status"> {
  /** Its words, or the earlier ones that they contradict, are no longer in the book. */
  outdated: boolean;
}

/** Finds each in its chapter as that now stands. */
export async function placeFindings(db: Db, novelId: string, rows: FindingRow[]): Promise<PlacedFinding[]> {
  const texts = await readTexts(db, novelId, [...new Set(rows.map(({ chapter }) => chapter))]);
  const proofs = await placeEarlierQuotes(
    db,
    novelId,
    rows.map(({ finding }) => finding),
  );
  return rows.map(({ finding, ...row }, index) => {
    const text = texts.get(row.chapter);
    const placed = text === undefined ? null : relocated(finding, text);
    const earlier = proofs[index];
    // Rewording the proof must not bring back what the author has dismissed.
    const outdated = !placed || (finding.earlier !== undefined && !earlier && row.status !== "dismissed");
    return { ...row, ...(placed ?? { ...finding, start: null, end: null }), ...(earlier && { earlier }), outdated };
  });
}

export async function listStanding(db: Db, novelId: string, chapter: number): Promise<PlacedFinding[]> {
  return (await placeFindings(db, novelId, await listFindings(db, novelId, { chapter }))).filter(
    ({ outdated }) => !outdated,
  );
}

/** A dismissed finding stays dismissed. */
export async function withoutDismissed(
  db: Db,
  novelId: string,
  chapter: number,
  findings: Finding[],
): Promise<Finding[]> {
  const dismissed = (await listStanding(db, novelId, chapter)).filter(({ status }) => status === "dismissed");
  return findings.filter((finding) => !dismissed.some((old) => isSameFinding(old, finding)));
}

/** Stores those that are not on record yet, and returns them. */
export async function addFindings(
  tx: Db,
  novel: Novel,
  chapter: number,
  jobId: string | null,
  findings: Finding[],
): Promise<FindingRow[]> {
  const known = (await listStanding(tx, novel.id, chapter)).filter(({ status }) => status !== "revised");
  const rows = [];
  for (const finding of findings) {
    const old = known.find((one) => isSameFinding(one, finding));
    if (!old) rows.push(await insertFinding(tx, { novelId: novel.id, chapter, jobId, finding, status: "open" }));
    // Without its proof it would be missing from the report of contradictions.
    else if (finding.earlier && !old.earlier) await rewordFinding(tx, old.id, finding);
  }
  return rows;
}

export interface Note {
  quote: string;
  /** Where the quote stands, if it does so more than once. */
  start?: number;
  message: string;
}

export function addNote(
  db: Db,
  novelId: string,
  chapter: number,
  { quote, start = 0, message }: Note,
): Promise<FindingRow> {
  return withNovel(db, novelId, async (tx, novel) => {
    const { text } = await getChapterVersion(tx, novel, chapter);
    const span = findCopied(text, quote, start);
    if (!span) throw badField("quote", `is not in chapter ${chapter}`, "quote-not-found");
    const finding = {
      ...span,
      by: "author",
      rule: "note",
      severity: "blocker",
      reach: "passage",
      quote: text.slice(span.start, span.end),
      message,
      fix: "",
    } as const;
    return insertFinding(tx, { novelId, chapter, jobId: null, finding, status: "confirmed" });
  });
}

export async function decide(tx: Db, novel: Novel, row: FindingRow, status: FindingStatus): Promise<void> {
  if (status === "forwarded" && row.status !== "forwarded") await repairForward(tx, novel, row);
  if (status !== "forwarded" && row.status === "forwarded") await withdrawRepairs(tx, novel.id, row.id);
  await setFindingStatus(tx, novel.id, [row.id], status);
}

export function decideFinding(db: Db, novelId: string, id: string, status: FindingStatus): Promise<FindingRow> {
  return withNovel(db, novelId, async (tx, novel) => {
    const row = await getFinding(tx, novelId, id);
    if (status === "forwarded" && !row.finding.quote)
      throw new Refusal(
        "conflict",
        "cannot-forward",
        "The finding quotes nothing. Direct the coming chapter with an override instead.",
      );
    await decide(tx, novel, row, status);
    return { ...row, status };
  });
}

export function recordFinding(
  db: Db,
  novelId: string,
  chapter: number,
  { finding, status }: { finding: Finding; status: FindingStatus },
): Promise<FindingRow> {
  return withNovel(db, novelId, async (tx, novel) => {
    await getChapterVersion(tx, novel, chapter);
    const known = (await listFindings(tx, novelId, { chapter })).find(
      (row) => row.finding.rule === finding.rule && row.finding.quote === finding.quote,
    );
    const { id } = known ?? (await insertFinding(tx, { novelId, chapter, jobId: null, finding, status: "open" }));
    return decideFinding(tx, novelId, id, status);
  });
}
