import { type Selectable, sql } from "kysely";
import { HANDED_IN, type ProposalStatus } from "../../domain/bible/changes.js";
import { OUTSIDE } from "../../domain/chapters/move.js";
import { type Db, inBatches, isAny } from "../connect.js";
import type { Tables } from "../tables.js";

export type ProposalRow = Selectable<Tables["proposals"]>;

export function listProposals(
  db: Db,
  novelId: string,
  {
    from = 0,
    after = 0,
    limit = 2 ** 30,
    ids,
    ...filter
  }: { from?: number; after?: number; limit?: number; ids?: string[] } & Partial<
    Pick<ProposalRow, "status" | "chapter" | "reason">
  >,
): Promise<ProposalRow[]> {
  return db
    .selectFrom("proposals")
    .selectAll()
    .where((proposal) => proposal.and({ novelId, ...filter }))
    .where((proposal) => proposal.between("chapter", from, OUTSIDE - 1))
    .where("seq", ">", after)
    .$if(ids !== undefined, (query) => query.where(isAny("id", ids ?? [])))
    .orderBy("seq")
    .limit(limit)
    .execute();
}

export async function countPending(db: Db, novelIds: string[]): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom("proposals")
    .select(({ fn }) => ["novelId", fn.countAll<number>().as("count")])
    .where(isAny("novel_id", novelIds))
    .where("status", "=", "pending")
    .where("chapter", "<", OUTSIDE)
    .groupBy("novelId")
    .execute();
  return new Map(rows.map(({ novelId, count }) => [novelId, count]));
}

export type NewProposal = Pick<ProposalRow, "id" | "chapter" | "change" | "reason">;

/** Makes these the pending proposals from chapter `from` on. Those of a replaced text lapse; decisions stay. */
export async function setPending(tx: Db, novelId: string, from: number, pending: NewProposal[]): Promise<void> {
  await tx
    .deleteFrom("proposals")
    .where((proposal) => proposal.and({ novelId, status: "pending" }))
    .where("chapter", ">=", from)
    .where("reason", "not in", HANDED_IN)
    .where((proposal) =>
      proposal.not(
        isAny(
          "id",
          pending.map(({ id }) => id),
        ),
      ),
    )
    .execute();
  for (const batch of inBatches(pending)) {
    await tx
      .insertInto("proposals")
      .values(
        batch.map((proposal) => ({
          ...proposal,
          novelId,
          status: "pending" as const,
          change: JSON.stringify(proposal.change),
        })),
      )
      .onConflict((conflict) =>
        conflict
          .columns(["novelId", "id"])
          .doUpdateSet((row) => ({ change: sql`excluded.change`, reason: row.ref("excluded.reason") })),
      )
      .execute();
  }
}

export async function insertProposal(tx: Db, novelId: string, proposal: NewProposal): Promise<void> {
  await tx
    .insertInto("proposals")
    .values({ ...proposal, novelId, status: "pending", change: JSON.stringify(proposal.change) })
    .execute();
}

/** Carries a decision over to the same change under another id. */
export async function copyDecision(tx: Db, { seq: _seq, ...proposal }: ProposalRow): Promise<void> {
  await tx
    .insertInto("proposals")
    .values({ ...proposal, change: JSON.stringify(proposal.change) })
    .onConflict((conflict) =>
      conflict.columns(["novelId", "id"]).doUpdateSet({ status: proposal.status, chapter: proposal.chapter }),
    )
    .execute();
}

export async function setStatus(tx: Db, novelId: string, ids: string[], status: ProposalStatus): Promise<void> {
  await tx.updateTable("proposals").set({ status }).where("novelId", "=", novelId).where(isAny("id", ids)).execute();
}
