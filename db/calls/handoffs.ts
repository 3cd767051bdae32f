import type { Selectable } from "kysely";
import type { Db } from "../connect.js";
import type { Tables } from "../tables.js";

export type Handoff = Selectable<Tables["handoffs"]>;

export async function saveHandoff(db: Db, handoff: Omit<Handoff, "seq" | "at">): Promise<void> {
  const { novelId, takeId, step, agent, round, chapter, callId } = handoff;
  const outcome = { checks: JSON.stringify(handoff.checks), note: handoff.note && JSON.stringify(handoff.note) };
  await db
    .insertInto("handoffs")
    .values({ novelId, takeId, step, agent, round, chapter, callId, ...outcome })
    .onConflict((conflict) => conflict.columns(["takeId", "step", "agent", "round"]).doUpdateSet(outcome))
    .execute();
}

export function listHandoffs(
  db: Db,
  novelId: string,
  limit: number,
  { after, ...filter }: { after?: number } & Partial<Pick<Handoff, "chapter" | "agent">>,
): Promise<Handoff[]> {
  return db
    .selectFrom("handoffs")
    .selectAll()
    .where((handoff) => handoff.and({ novelId, ...filter }))
    .where("seq", ">", after ?? 0)
    .orderBy("seq")
    .limit(limit)
    .execute();
}
