import { type Selectable, sql } from "kysely";
import { OUTSIDE } from "../../domain/chapters/move.js";
import type { Span } from "../../domain/planning/plot.js";
import { Refusal } from "../../domain/refusal.js";
import type { Override } from "../../domain/runs/overrides.js";
import type { Db } from "../connect.js";
import type { Tables } from "../tables.js";

export type OverrideRow = Selectable<Tables["overrides"]>;

export async function insertOverride(
  tx: Db,
  novelId: string,
  override: Override & Partial<Pick<OverrideRow, "findingId">>,
): Promise<void> {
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

export function pageOverrides(db: Db, novelId: string, limit: number, after = 0): Promise<OverrideRow[]> {
  return db
    .selectFrom("overrides")
    .selectAll()
    .where("novelId", "=", novelId)
    .where("fromChapter", "<", OUTSIDE)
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

/** Of every override, those of deleted chapters too. */
export function listOverrideSpans(
  db: Db,
  novelId: string,
): Promise<Pick<OverrideRow, "id" | "fromChapter" | "toChapter">[]> {
  return db.selectFrom("overrides").select(["id", "fromChapter", "toChapter"]).where("novelId", "=", novelId).execute();
}
