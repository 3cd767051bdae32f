import { type Insertable, type Selectable, sql, type Updateable } from "kysely";
import { type Message, textOfContent } from "../../domain/calls/journal.js";
import type { Db } from "../connect.js";
import type { Tables } from "../tables.js";
import { withWholeRequests } from "./prompt-parts.js";

export type Call = Selectable<Tables["calls"]>;
export type Attempt = Selectable<Tables["attempts"]>;

/** A place in the novel at which a model is asked, perhaps more than once. */
export type Slot = Pick<Call, "novelId" | "takeId" | "step" | "agent" | "round" | "chapter"> &
  Partial<Pick<Call, "context" | "overrideIds">>;

/** In the order of their asks. */
export function listSlotCalls(db: Db, { takeId, step, agent, round }: Slot): Promise<Call[]> {
  return db
    .selectFrom("calls")
    .selectAll()
    .where((call) => call.and({ takeId, step, agent, round }))
    .orderBy("ask")
    .execute();
}

/** Oldest first. */
export function listTakeCalls(db: Db, takeId: string): Promise<Call[]> {
  return db.selectFrom("calls").selectAll().where("takeId", "=", takeId).orderBy("seq").execute();
}

/** The agent's latest call in this round, or in one step of it, whose reply was used. */
export async function findUsedCall(db: Db, { takeId, agent, round }: Slot, step?: string): Promise<string | null> {
  const call = await db
    .selectFrom("calls")
    .select("id")
    .where((row) => row.and({ takeId, agent, round, ...(step && { step }) }))
    .where("problem", "is", null)
    .orderBy("seq", "desc")
    .executeTakeFirst();
  return call?.id ?? null;
}

/** Finds the call, or adds it to the journal. */
export function openCall(db: Db, slot: Slot, ask: number): Promise<Call> {
  return db
    .insertInto("calls")
    .values({ ...slot, ask, context: slot.context && JSON.stringify(slot.context) })
    .onConflict((conflict) => conflict.columns(["takeId", "step", "agent", "round", "ask"]).doUpdateSet({ ask }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function getCall(db: Db, id: string): Promise<Call> {
  return db.selectFrom("calls").selectAll().where("id", "=", id).executeTakeFirstOrThrow();
}

export async function updateCall(db: Db, id: string, changes: Updateable<Tables["calls"]>): Promise<void> {
  await db.updateTable("calls").set(changes).where("id", "=", id).execute();
}

/** Whether the take has failed calls that are not excused, and all of them were sent before its last checkpoint was approved. */
export async function failedBeforeApproval(db: Db, takeId: string): Promise<boolean> {
  const { rows } = await sql<{ isBefore: boolean | null }>`
    SELECT max(started_at) < (SELECT max(closed_at) FROM checkpoints WHERE take_id = ${takeId} AND kind = 'provider') AS is_before
    FROM calls JOIN attempts ON call_id = calls.id WHERE take_id = ${takeId} AND problem IS NOT NULL AND NOT excused`.execute(
    db,
  );
  return rows[0]?.isBefore ?? false;
}

export async function excuseCalls(tx: Db, takeId: string): Promise<void> {
  await tx
    .updateTable("calls")
    .set({ excused: true })
    .where("takeId", "=", takeId)
    .where("problem", "is not", null)
    .execute();
}

const LEASE_SECONDS = 6;

/** One that is dated in the future was renewed before the clock was set back. Its holder, if it lives, dates it anew. */
const leaseIsLive = sql<boolean>`outcome IS NULL AND abs(extract(epoch FROM clock_timestamp() - renewed_at)) < ${LEASE_SECONDS}`;

export type LeasedAttempt = Attempt & { live: boolean };

export async function listAttempts(db: Db, callIds: string[]): Promise<LeasedAttempt[]> {
  if (callIds.length === 0) return [];
  return db
    .selectFrom("attempts")
    .selectAll()
    .select(leaseIsLive.as("live"))
    .where("callId", "in", callIds)
    .orderBy("number")
    .execute();
}

/** Attempts that have not ended, and have lost their process. */
export function listStaleAttempts(db: Db, novelId: string): Promise<Attempt[]> {
  return db
    .selectFrom("attempts")
    .selectAll()
    .where("novelId", "=", novelId)
    .where("outcome", "is", null)
    .where(sql<boolean>`NOT (${leaseIsLive})`)
    .execute();
}

/** What the attempts that have not ended hold of the novel's budget. */
export function sumReserved(db: Db, novelId: string): Promise<{ tokens: number; cost: number }> {
  return db
    .selectFrom("attempts")
    .select([
      sql<number>`coalesce(sum(reserved_tokens), 0)`.as("tokens"),
      sql<number>`coalesce(sum(reserved_cost), 0)`.as("cost"),
    ])
    .where("novelId", "=", novelId)
    .where("outcome", "is", null)
    .executeTakeFirstOrThrow();
}

/** Takes the lease. Returns nothing when another attempt got that number first. */
export function insertAttempt(tx: Db, attempt: Insertable<Tables["attempts"]>): Promise<Attempt | undefined> {
  return tx
    .insertInto("attempts")
    .values(attempt)
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
}

/** Renews the lease along with the change. False once the attempt has ended, as when another superseded it. */
export async function updateAttempt(
  db: Db,
  { callId, number }: Attempt,
  changes: Updateable<Tables["attempts"]>,
): Promise<boolean> {
  const now = sql<Date>`clock_timestamp()`;
  const { numUpdatedRows } = await db
    .updateTable("attempts")
    .set({ ...changes, renewedAt: now, endedAt: changes.outcome ? now : null })
    .where((attempt) => attempt.and({ callId, number }))
    .where("outcome", "is", null)
    .executeTakeFirstOrThrow();
  return numUpdatedRows === 1n;
}

/** The messages with which the writer was first asked for a take's draft, in the last round up to `round` that drafted one. */
export async function findDraftPrompt(db: Db, takeId: string, round: number): Promise<Message[] | undefined> {
  const row = await db
    .selectFrom("calls")
    .innerJoin("attempts", "attempts.callId", "calls.id")
    .select(["request", "packedMessages", "calls.novelId"])
    .where((call) => call.and({ takeId, agent: "writer", step: "draft:1", ask: 0 }))
    .where("round", "<=", round)
    .orderBy("round", "desc")
    .orderBy("number", "desc")
    .limit(1)
    .executeTakeFirst();
  const [whole] = row ? await withWholeRequests(db, row.novelId, [row]) : [];
  const sent = whole?.request.messages as { role: Message["role"]; content: string | { text: string }[] }[] | undefined;
  return sent?.map(({ role, content }) => ({ role, content: textOfContent(content) }));
}

/** The calls that were sent with an override in their prompt. */
export function listCallsReached(
  db: Db,
  novelId: string,
  overrideId: string,
): Promise<Pick<Call, "id" | "takeId" | "agent" | "chapter" | "round" | "overrideIds">[]> {
  return db
    .selectFrom("calls")
    .select(["id", "takeId", "agent", "chapter", "round", "overrideIds"])
    .where("novelId", "=", novelId)
    .where(sql<boolean>`${overrideId} = ANY(override_ids) AND EXISTS (SELECT FROM attempts WHERE call_id = calls.id)`)
    .orderBy("seq")
    .execute();
}

export function listCalls(
  db: Db,
  novelId: string,
  limit: number,
  { after, ...filter }: { after?: number } & Partial<Pick<Call, "agent" | "chapter">>,
): Promise<Call[]> {
  return db
    .selectFrom("calls")
    .selectAll()
    .where((call) => call.and({ novelId, ...filter }))
    .where("seq", ">", after ?? 0)
    .where((call) => call.exists(call.selectFrom("attempts").select("number").whereRef("callId", "=", "calls.id")))
    .orderBy("seq")
    .limit(limit)
    .execute();
}
