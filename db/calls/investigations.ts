import { type Selectable, sql } from "kysely";
import type { Answer, InquiryStep } from "../../domain/checks/inquiry.js";
import { type Db, isAny } from "../connect.js";
import type { Tables } from "../tables.js";

export type Investigation = Selectable<Tables["investigations"]>;
export type NewInvestigation = Omit<Investigation, "id" | "seq" | "steps" | "result" | "spawnedAt" | "mergedAt">;

/** Finds it as far as it has got, or begins it. */
export function openInvestigation(db: Db, spawn: NewInvestigation): Promise<Investigation> {
  return db
    .insertInto("investigations")
    .values({ ...spawn, context: JSON.stringify(spawn.context) })
    .onConflict((conflict) => conflict.columns(["takeId", "step"]).doUpdateSet({ step: spawn.step }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** An attempt that has fallen behind another changes nothing. */
export async function saveSteps(db: Db, id: string, steps: InquiryStep[]): Promise<void> {
  await db
    .updateTable("investigations")
    .set({ steps: JSON.stringify(steps) })
    .where("id", "=", id)
    .where(sql<boolean>`jsonb_array_length(steps) < ${steps.length}`)
    .execute();
}

export async function saveAnswer(db: Db, id: string, answer: Answer): Promise<void> {
  await db
    .updateTable("investigations")
    .set({ result: JSON.stringify(answer), mergedAt: sql`clock_timestamp()` })
    .where("id", "=", id)
    .where("result", "is", null)
    .execute();
}

/** What a question and all that it handed on had spent before a step was first asked, so that the step is bounded alike when it is replayed. */
export async function tokensSpent(db: Db, takeId: string, root: string, step: string): Promise<number> {
  const { rows } = await sql<{ tokens: number }>`
    SELECT coalesce(sum(input_tokens + output_tokens), 0) AS tokens FROM calls JOIN attempts ON call_id = calls.id
    WHERE take_id = ${takeId} AND starts_with(step, ${`${root}/`})
      AND seq < ALL (SELECT seq FROM calls WHERE take_id = ${takeId} AND step = ${step})`.execute(db);
  return rows[0]?.tokens ?? 0;
}

/** The latest that ended with an answer, newest first. What the author was told may be a guess or a secret, and is left out. */
export function listAnswered(
  db: Db,
  novelId: string,
  limit: number,
): Promise<Pick<Investigation, "question" | "result">[]> {
  return db
    .selectFrom("investigations")
    .select(["question", "result"])
    .where("novelId", "=", novelId)
    .where("parent", "<>", "author")
    .where(
      sql<boolean>`jsonb_array_length(result->'quotes') > 0 AND take_id NOT IN (SELECT id FROM jobs WHERE novel_id = ${novelId} AND rehearsal)`,
    )
    .orderBy("seq", "desc")
    .limit(limit)
    .execute();
}

/** Those that no investigator spawned, oldest first. */
export function listRoots(
  db: Db,
  novelId: string,
  limit: number,
  { after = 0, ...filter }: { after?: number; chapter?: number },
): Promise<Investigation[]> {
  return db
    .selectFrom("investigations")
    .selectAll()
    .where((row) => row.and({ novelId, ...filter }))
    .where("parentId", "is", null)
    .where("seq", ">", after)
    .orderBy("seq")
    .limit(limit)
    .execute();
}

export function listHandedOn(db: Db, takeIds: string[]): Promise<Investigation[]> {
  return db
    .selectFrom("investigations")
    .selectAll()
    .where(isAny("take_id", takeIds))
    .where("parentId", "is not", null)
    .orderBy("seq")
    .execute();
}
