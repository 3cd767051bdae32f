import { type Selectable, sql } from "kysely";
import { Refusal } from "../../domain/refusal.js";
import type { FactCard, SourceRequest } from "../../domain/research/research.js";
import { type Db, inBatches, isAny } from "../connect.js";
import type { Tables } from "../tables.js";

export type Source = Selectable<Tables["sources"]>;
export type CardRow = Selectable<Tables["cards"]>;

export function insertSource(
  db: Db,
  novelId: string,
  origin: Source["origin"],
  source: SourceRequest,
): Promise<Source> {
  return db
    .insertInto("sources")
    .values({ ...source, novelId, origin })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function listSources(
  db: Db,
  novelId: string,
  limit: number,
  { after, ...filter }: { after?: number } & Partial<Pick<Source, "read" | "origin">> = {},
): Promise<Source[]> {
  return db
    .selectFrom("sources")
    .selectAll()
    .where((source) => source.and({ novelId, ...filter }))
    .where("withdrawnAt", "is", null)
    .where("seq", ">", after ?? 0)
    .orderBy("seq")
    .limit(limit)
    .execute();
}

export function getSource(db: Db, novelId: string, id: string): Promise<Source> {
  return db
    .selectFrom("sources")
    .selectAll()
    .where((source) => source.and({ novelId, id }))
    .where("withdrawnAt", "is", null)
    .executeTakeFirstOrThrow(() => new Refusal("not-found", "source-not-found", "This novel has no such source."));
}

export async function markUnread(tx: Db, id: string): Promise<void> {
  await tx.updateTable("sources").set({ read: false }).where("id", "=", id).execute();
}

/** The cards take the place of any that an earlier reading of these sources gave. */
export async function saveResearch(
  tx: Db,
  novelId: string,
  { cards, sourceIds }: { cards: FactCard[]; sourceIds: string[] },
): Promise<void> {
  await tx
    .updateTable("cards")
    .set({ withdrawnAt: sql`coalesce(withdrawn_at, now())` })
    .where("novelId", "=", novelId)
    .where(isAny("source_id", sourceIds))
    .execute();
  for (const batch of inBatches(cards))
    await tx
      .insertInto("cards")
      .values(batch.map((card) => ({ ...card, novelId })))
      .execute();
  await tx
    .updateTable("sources")
    .set({ read: true })
    .where("novelId", "=", novelId)
    .where(isAny("id", sourceIds))
    .execute();
}

export function listCards(db: Db, novelId: string, limit: number, after = 0): Promise<CardRow[]> {
  return db
    .selectFrom("cards")
    .selectAll()
    .where("novelId", "=", novelId)
    .where("withdrawnAt", "is", null)
    .where("seq", ">", after)
    .orderBy("seq")
    .limit(limit)
    .execute();
}

/** False if the novel has no such card. */
export async function withdrawCard(db: Db, novelId: string, id: string): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable("cards")
    .set({ withdrawnAt: sql`coalesce(withdrawn_at, now())` })
    .where((card) => card.and({ novelId, id }))
    .executeTakeFirstOrThrow();
  return numUpdatedRows === 1n;
}

/** Its cards go with it. False if the novel has no such source. */
export async function withdrawSource(tx: Db, novelId: string, id: string): Promise<boolean> {
  const withdrawn = { withdrawnAt: sql<Date>`coalesce(withdrawn_at, now())` };
  await tx
    .updateTable("cards")
    .set(withdrawn)
    .where((card) => card.and({ novelId, sourceId: id }))
    .execute();
  const { numUpdatedRows } = await tx
    .updateTable("sources")
    .set(withdrawn)
    .where((source) => source.and({ novelId, id }))
    .executeTakeFirstOrThrow();
  return numUpdatedRows === 1n;
}
