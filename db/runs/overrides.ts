import { type RawBuilder, type Selectable, sql } from "kysely";
import { OUTSIDE } from "../../domain/chapters/move.js";
import type { Span } from "../../domain/planning/plot.js";
import { Refusal } from "../../domain/refusal.js";
import { covers, directionsOf, type Override, type OverridePart } from "../../domain/runs/overrides.js";
import { type Db, isAny } from "../connect.js";
import type { Tables } from "../tables.js";

export type OverrideRow = Selectable<Tables["overrides"]>;
export type WithParts = OverrideRow & { parts: Selectable<Tables["overrideParts"]>[] };

export async function insertOverride(
  tx: Db,
  novelId: string,
  override: Override & Partial<Pick<OverrideRow, "findingId" | "scopedBy" | "isUnread" | "sentBackVersion">>,
): Promise<void> {
  await tx
    .insertInto("overrides")
    .values({ ...override, novelId })
    .execute();
}

export async function withParts(db: Db, overrides: OverrideRow[]): Promise<WithParts[]> {
  if (overrides.length === 0) return [];
  const ids = overrides.map(({ id }) => id);
  const parts = await db
    .selectFrom("overrideParts")
    .selectAll()
    .where(isAny("override_id", ids))
    .orderBy("seq")
    .execute();
  return overrides.map((one) => ({ ...one, parts: parts.filter(({ overrideId }) => overrideId === one.id) }));
}

/** What holds anywhere in the span, oldest first. An override that has parts comes as those of them that hold there. */
export async function listOverrides(db: Db, novelId: string, span: Span): Promise<Override[]> {
  const holding = (table: string): RawBuilder<string> => sql`
    FROM ${sql.table(table)} WHERE novel_id = ${novelId}
      AND from_chapter <= ${span.to} AND (to_chapter IS NULL OR to_chapter >= ${span.from})`;
  const rows = await db
    .selectFrom("overrides")
    .selectAll()
    .where(
      sql<boolean>`id IN (SELECT id ${holding("overrides")} UNION SELECT override_id ${holding("override_parts")})`,
    )
    .where("withdrawnAt", "is", null)
    .orderBy("seq")
    .execute();
  const directions = (await withParts(db, rows)).flatMap((one) => directionsOf(one, one.parts));
  return directions.filter((direction) => covers(direction, span));
}

/** Oldest first. With a chapter, only those that hold in it as they stand. */
export function listUnreadOverrides(db: Db, novelId: string, limit: number, chapter?: number): Promise<OverrideRow[]> {
  return db
    .selectFrom("overrides")
    .selectAll()
    .where("novelId", "=", novelId)
    .where(sql<boolean>`is_unread AND withdrawn_at IS NULL`)
    .$if(chapter !== undefined, (query) =>
      query.where(sql<boolean>`from_chapter <= ${chapter} AND (to_chapter IS NULL OR to_chapter >= ${chapter})`),
    )
    .orderBy("seq")
    .limit(limit)
    .execute();
}

export async function listOverridesOfTake(db: Db, novelId: string, takeId: string): Promise<WithParts[]> {
  const query = db
    .selectFrom("overrides")
    .selectAll()
    .where((row) => row.and({ novelId, takeId }));
  return withParts(db, await query.orderBy("seq").execute());
}

export async function updateOverrides(
  tx: Db,
  ids: string[],
  changes: Partial<Pick<OverrideRow, "scopedBy" | "isUnread" | "takeId">>,
): Promise<void> {
  await tx.updateTable("overrides").set(changes).where(isAny("id", ids)).execute();
}

export async function replaceParts(tx: Db, novelId: string, overrideId: string, parts: OverridePart[]): Promise<void> {
  await tx.deleteFrom("overrideParts").where("overrideId", "=", overrideId).execute();
  if (parts.length === 0) return;
  await tx
    .insertInto("overrideParts")
    .values(parts.map((part) => ({ ...part, novelId, overrideId })))
    .execute();
}

export async function rewordPart(
  tx: Db,
  id: string,
  words: Pick<OverridePart, "text" | "forbid" | "require">,
): Promise<void> {
  await tx.updateTable("overrideParts").set(words).where("id", "=", id).execute();
}

/** Without those that are only for a deleted chapter. */
export function pageOverrides(db: Db, novelId: string, limit: number, after = 0): Promise<OverrideRow[]> {
  return db
    .selectFrom("overrides")
    .selectAll()
    .where("novelId", "=", novelId)
    .where(
      sql<boolean>`(from_chapter < ${OUTSIDE} OR EXISTS (
        SELECT FROM override_parts WHERE override_id = overrides.id AND from_chapter < ${OUTSIDE}))`,
    )
    .where("seq", ">", after)
    .orderBy("seq")
    .limit(limit)
    .execute();
}

export function getOverride(db: Db, novelId: string, id: string): Promise<OverrideRow> {
  const detail = `This novel has no such override. GET /novels/${novelId}/overrides lists them.`;
  return db
    .selectFrom("overrides")
    .selectAll()
    .where((override) => override.and({ novelId, id }))
    .executeTakeFirstOrThrow(() => new Refusal("not-found", "override-not-found", detail));
}

/** What it said before is kept. */
export async function rewordOverride(tx: Db, old: OverrideRow, changes: Partial<Omit<Override, "id">>): Promise<void> {
  const { text, fromChapter, toChapter, character, agent, forbid, require } = old;
  const earlier = [...old.earlier, { text, fromChapter, toChapter, character, agent, forbid, require }];
  await tx
    .updateTable("overrides")
    .set({ ...changes, earlier: JSON.stringify(earlier) })
    .where("id", "=", old.id)
    .execute();
}

export async function withdrawOverride(db: Db, id: string): Promise<void> {
  await db
    .updateTable("overrides")
    .set({ withdrawnAt: sql`coalesce(withdrawn_at, now())` })
    .where("id", "=", id)
    .execute();
}

export async function withdrawRepairs(db: Db, novelId: string, findingId: string): Promise<void> {
  await db
    .updateTable("overrides")
    .set({ withdrawnAt: sql`coalesce(withdrawn_at, now())` })
    .where((row) => row.and({ novelId, findingId }))
    .execute();
}

/** Of every override and every part of one, those of deleted chapters too. */
export function listOverrideSpans(
  db: Db,
  novelId: string,
): Promise<Pick<OverrideRow, "id" | "fromChapter" | "toChapter">[]> {
  const columns = ["id", "fromChapter", "toChapter"] as const;
  const parts = db.selectFrom("overrideParts").select(columns).where("novelId", "=", novelId);
  return db.selectFrom("overrides").select(columns).where("novelId", "=", novelId).unionAll(parts).execute();
}
