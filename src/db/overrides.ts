import { type Selectable, sql } from "kysely";
import type { Override } from "../story/overrides.js";
import type { Span } from "../story/plot.js";
import type { Db } from "./connect.js";
import type { Tables } from "./tables.js";

export async function insertOverride(tx: Db, novelId: string, override: Override): Promise<void> {
  await tx
    .insertInto("overrides")
    .values({ ...override, novelId })
    .execute();
}

/** The overrides that hold anywhere in the span, oldest first. */
export function listOverrides(db: Db, novelId: string, span: Span): Promise<Override[]> {
  return db
    .selectFrom("overrides")
    .select(["id", "text", "fromChapter", "toChapter", "character", "agent", "forbid", "require"])
    .where("novelId", "=", novelId)
    .where("withdrawnAt", "is", null)
    .where("fromChapter", "<=", span.to)
    .where((override) => override.or([override("toChapter", "is", null), override("toChapter", ">=", span.from)]))
    .orderBy("seq")
    .execute();
}

export function pageOverrides(
  db: Db,
  novelId: string,
  limit: number,
  after = 0,
): Promise<Selectable<Tables["overrides"]>[]> {
  return db
    .selectFrom("overrides")
    .selectAll()
    .where("novelId", "=", novelId)
    .where("seq", ">", after)
    .orderBy("seq")
    .limit(limit)
    .execute();
}

/** False if the novel has no such override. */
export async function withdrawOverride(db: Db, novelId: string, id: string): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable("overrides")
    .set({ withdrawnAt: sql`coalesce(withdrawn_at, now())` })
    .where((override) => override.and({ novelId, id }))
    .executeTakeFirstOrThrow();
  return numUpdatedRows === 1n;
}
