import { type RawBuilder, sql } from "kysely";
import { calendarIds } from "../../domain/bible/ids.js";
import type { Span } from "../../domain/planning/plot.js";
import { type Db, isAny } from "../connect.js";
import type { Row } from "./entries.js";

/** A novel once chapter `asOf` has ended. */
export interface AsOfChapter {
  novelId: string;
  asOf: number;
}

export function holdsAt({ novelId, asOf }: AsOfChapter): RawBuilder<boolean> {
  return sql`novel_id = ${novelId} AND retracted IS NULL AND since <= ${asOf}`;
}

function among(column: string, ids: string[] | undefined): RawBuilder<boolean> {
  return ids ? isAny(column, ids) : sql`true`;
}

/** Earliest first. At equal times the author's come last, and so win. */
export const IN_TIME = sql`since, source = 'author', position, seq`;

export function listMerges(db: Db, moment: AsOfChapter): Promise<Row<"merges">[]> {
  return db.selectFrom("merges").selectAll().where(holdsAt(moment)).orderBy(IN_TIME).execute();
}

// A long book's protagonists bring hundreds of rows to each prompt, and every column costs, so only these are read.
const ENTRY = ["id", "since", "source", "quote"] as const;
const ENTITY = [...ENTRY, "kind", "name", "description", "steps", "card"] as const;
export const FACT = [...ENTRY, "entityId", "attribute", "objectId", "value", "days"] as const;
export type EntityRow = Pick<Row<"entities">, (typeof ENTITY)[number]>;
export type FactRow = Pick<Row<"facts">, (typeof FACT)[number]>;

/** In these, `ids` limits the rows to those of some entities or threads. */
export function listEntities(db: Db, moment: AsOfChapter, ids?: string[]): Promise<EntityRow[]> {
  return db
    .selectFrom("entities")
    .select(ENTITY)
    .where(holdsAt(moment))
    .where(among("id", ids))
    .orderBy(IN_TIME)
    .execute();
}

export function listNames(db: Db, moment: AsOfChapter, ids?: string[]): Promise<Row<"names">[]> {
  return db
    .selectFrom("names")
    .selectAll()
    .where(holdsAt(moment))
    .where(among("entity_id", ids))
    .orderBy(IN_TIME)
    .execute();
}

/** Those that nothing has replaced by then. */
export function listFacts(db: Db, moment: AsOfChapter, ids?: string[]): Promise<FactRow[]> {
  return db
    .selectFrom("facts")
    .select(FACT)
    .where(holdsAt(moment))
    .where(among("entity_id", ids))
    .where("until", ">", moment.asOf)
    .orderBy(IN_TIME)
    .execute();
}

/** With those that have been replaced. */
export function listFactHistory(db: Db, moment: AsOfChapter, ids: string[]): Promise<Row<"facts">[]> {
  return db
    .selectFrom("facts")
    .selectAll()
    .where(holdsAt(moment))
    .where(isAny("entity_id", ids))
    .orderBy(IN_TIME)
    .execute();
}

/** Every value that one attribute has had. */
export function listValuesOf(
  db: Db,
  novelId: string,
  { entityId, attribute, objectId }: Pick<FactRow, "entityId" | "attribute" | "objectId">,
): Promise<Pick<FactRow, "id" | "since" | "value">[]> {
  return db
    .selectFrom("facts")
    .select(["id", "since", "value"])
    .where((fact) => fact.and({ novelId, entityId, attribute, objectId, retracted: null }))
    .orderBy(IN_TIME)
    .execute();
}

export async function listNamesBy(
  db: Db,
  moment: AsOfChapter,
  column: "key" | "lead",
  values: string[],
): Promise<Row<"names">[]> {
  if (values.length === 0) return [];
  return db
    .selectFrom("names")
    .selectAll()
    .where(holdsAt(moment))
    .where(isAny(column, values))
    .orderBy(IN_TIME)
    .execute();
}

/** Entities that matter whether or not a text names them: main characters and laws, then perhaps the author's newest. */
export async function listStandingIds(
  db: Db,
  moment: AsOfChapter,
  limit: number,
  withAuthors = true,
): Promise<string[]> {
  const rows = await db
    .selectFrom("entities")
    .select("id")
    .where(holdsAt(moment))
    .where(
      sql<boolean>`(card IS NOT NULL OR kind IN ('rule', 'ladder') ${sql.raw(withAuthors ? "OR source = 'author'" : "")})`,
    )
    .orderBy(sql`card IS NULL, kind <> 'ladder', kind <> 'rule', seq DESC`)
    .limit(limit)
    .execute();
  return rows.map(({ id }) => id);
}

/** The names of main characters, and then of the newest people, places and factions. */
export function listLatestNames(
  db: Db,
  moment: AsOfChapter,
  limit: number,
): Promise<{ kind: "character" | "place" | "faction"; name: string }[]> {
  return db
    .selectFrom("entities")
    .select(["kind", "name"])
    .where(holdsAt(moment))
    .where("kind", "in", ["character", "place", "faction"])
    .orderBy(sql`card IS NULL, seq DESC`)
    .limit(limit)
    .$narrowType<{ kind: "character" | "place" | "faction" }>()
    .execute();
}

/** The last chapter of the span in which anything was recorded of each entity. */
export async function readLastSeen(db: Db, novelId: string, { from, to }: Span): Promise<Map<string, number>> {
  const within = sql`${holdsAt({ novelId, asOf: to })} AND since >= ${from}`;
  const { rows } = await sql<{ id: string; since: number }>`
    SELECT id, max(since) AS since FROM (
      SELECT id, since FROM entities WHERE ${within}
      UNION ALL SELECT entity_id, since FROM facts WHERE ${within}
      UNION ALL SELECT unnest(entity_ids), since FROM story_events WHERE ${within}
    ) AS seen WHERE NOT ${isAny("id", Object.values(calendarIds(novelId)))} GROUP BY id`.execute(db);
  return new Map(rows.map(({ id, since }) => [id, since]));
}

export function listThreads(db: Db, moment: AsOfChapter, ids?: string[]): Promise<Row<"threads">[]> {
  return db.selectFrom("threads").selectAll().where(holdsAt(moment)).where(among("id", ids)).orderBy(IN_TIME).execute();
}

export function listThreadChanges(db: Db, moment: AsOfChapter, ids?: string[]): Promise<Row<"threadChanges">[]> {
  return db
    .selectFrom("threadChanges")
    .selectAll()
    .where(holdsAt(moment))
    .where(among("thread_id", ids))
    .orderBy(IN_TIME)
    .execute();
}

/** Threads that are neither resolved nor dropped: all that are due by `dueBy`, and the `limit` most pressing others. */
export async function listLiveThreadIds(db: Db, moment: AsOfChapter, dueBy: number, limit: number): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    WITH latest AS (
      SELECT DISTINCT ON (thread_id) thread_id, status, since AS moved FROM thread_changes WHERE ${holdsAt(moment)}
      ORDER BY thread_id, since DESC, source = 'author' DESC, position DESC, seq DESC
    ), live AS (
      SELECT id, due_by, coalesce(moved, since) AS moved, least(due_from, due_by, CASE WHEN status IS NULL THEN plant_in END) AS wanted
      FROM threads LEFT JOIN latest ON thread_id = id
      WHERE ${holdsAt(moment)} AND coalesce(status, '') NOT IN ('resolved', 'dropped')
    )
    SELECT id FROM live WHERE due_by <= ${dueBy}
    UNION (SELECT id FROM live WHERE wanted <= ${dueBy} ORDER BY wanted DESC LIMIT ${limit})
    UNION (SELECT id FROM live ORDER BY coalesce(wanted, moved) LIMIT ${limit})
    UNION (SELECT id FROM live ORDER BY moved DESC LIMIT ${limit})`.execute(db);
  return rows.map(({ id }) => id);
}

export function listStoryEvents(
  db: Db,
  moment: AsOfChapter,
  { ids, from = 0, after = 0, limit }: { ids?: string[]; from?: number; after?: number; limit: number },
): Promise<Row<"storyEvents">[]> {
  return db
    .selectFrom("storyEvents")
    .selectAll()
    .where(holdsAt(moment))
    .where(among("id", ids))
    .where("since", ">=", from)
    .$if(after > 0, (query) =>
      query.where(
        sql<boolean>`(${IN_TIME}) > (SELECT ${IN_TIME} FROM story_events WHERE novel_id = ${moment.novelId} AND seq = ${after})`,
      ),
    )
    .orderBy(IN_TIME)
    .limit(limit)
    .execute();
}

export async function listEventKeys(db: Db, moment: AsOfChapter): Promise<string[]> {
  return (await db.selectFrom("storyEvents").select("key").where(holdsAt(moment)).execute()).map(({ key }) => key);
}

export function listLatestEvents(db: Db, moment: AsOfChapter, limit: number): Promise<Row<"storyEvents">[]> {
  return db
    .selectFrom("storyEvents")
    .selectAll()
    .where(holdsAt(moment))
    .orderBy(sql`since DESC, position DESC`)
    .limit(limit)
    .execute();
}
