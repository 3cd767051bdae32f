import type { Selectable } from "kysely";
import { OUTSIDE } from "../../domain/chapters/move.js";
import type { Finding, FindingStatus } from "../../domain/checks/review.js";
import { Refusal } from "../../domain/refusal.js";
import { type Db, isAny } from "../connect.js";
import type { Tables } from "../tables.js";

export type FindingRow = Selectable<Tables["findings"]>;

export function insertFinding(tx: Db, row: Omit<FindingRow, "id" | "seq">): Promise<FindingRow> {
  return tx
    .insertInto("findings")
    .values({ ...row, finding: JSON.stringify(row.finding) })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Oldest first. */
export function listFindings(
  db: Db,
  novelId: string,
  {
    after = 0,
    limit = 2 ** 30,
    ...filter
  }: { after?: number; limit?: number } & Partial<Pick<FindingRow, "chapter" | "status" | "jobId">>,
): Promise<FindingRow[]> {
  return db
    .selectFrom("findings")
    .selectAll()
    .where((row) => row.and({ novelId, ...filter }))
    .where("chapter", "<", OUTSIDE)
    .where("seq", ">", after)
    .orderBy("seq")
    .limit(limit)
    .execute();
}

export function getFinding(db: Db, novelId: string, id: string): Promise<FindingRow> {
  const detail = `This novel has no finding ${id}. GET /novels/${novelId}/findings lists them.`;
  return db
    .selectFrom("findings")
    .selectAll()
    .where((row) => row.and({ novelId, id }))
    .executeTakeFirstOrThrow(() => new Refusal("not-found", "finding-not-found", detail));
}

export async function setFindingStatus(tx: Db, novelId: string, ids: string[], status: FindingStatus): Promise<void> {
  await tx.updateTable("findings").set({ status }).where("novelId", "=", novelId).where(isAny("id", ids)).execute();
}

export async function rewordFinding(tx: Db, id: string, finding: Finding): Promise<void> {
  await tx
    .updateTable("findings")
    .set({ finding: JSON.stringify(finding) })
    .where("id", "=", id)
    .execute();
}

export async function deleteFindingsAfter(tx: Db, novelId: string, last: number): Promise<void> {
  await tx
    .deleteFrom("findings")
    .where("novelId", "=", novelId)
    .where("chapter", ">", last)
    .where("chapter", "<", OUTSIDE)
    .execute();
}
