import { type Insertable, type Selectable, sql } from "kysely";
import type { Source } from "../story/bible.js";
import type { Db } from "./connect.js";
import type { Novel } from "./novels.js";
import type { Tables } from "./tables.js";

const BIBLE_TABLES = ["entities", "aliases", "facts", "threads", "threadChanges"] as const;
type BibleTable = (typeof BIBLE_TABLES)[number];

export type BibleRows = { [Table in BibleTable]: Selectable<Tables[Table]>[] };
export type NewBibleRows = { [Table in BibleTable]: Insertable<Tables[Table]>[] };

export async function insertBibleRows(tx: Db, rows: NewBibleRows): Promise<void> {
  for (const table of BIBLE_TABLES) {
    if (rows[table].length > 0) await tx.insertInto(table).values(rows[table]).execute();
  }
}

export async function retractBibleRows(tx: Db, novel: Novel, source: Source, since: number): Promise<void> {
  for (const table of BIBLE_TABLES) {
    await tx
      .updateTable(table)
      .set({ retracted: novel.revision })
      .where((row) => row.and({ novelId: novel.id, source }))
      .where("since", ">=", since)
      .where("retracted", "is", null)
      .execute();
  }
}

/** The ids that retracted entities or threads of these names had, newest first. */
export async function listFormerIds(
  db: Db,
  novelId: string,
  table: "entities" | "threads",
  names: string[],
): Promise<{ id: string; name: string }[]> {
  if (names.length === 0) return [];
  return db
    .selectFrom(table)
    .select(["id", "name"])
    .where("novelId", "=", novelId)
    .where("name", "in", names)
    .where("retracted", "is not", null)
    .orderBy("seq", "desc")
    .execute();
}

/** What holds once chapter `asOf` has ended: of facts and thread changes, only the latest. At equal times the author wins. */
export async function readBibleRows(db: Db, novelId: string, asOf: number): Promise<BibleRows> {
  const holds = sql<boolean>`novel_id = ${novelId} AND retracted IS NULL AND since <= ${asOf}`;
  const latestFirst = sql`since DESC, source = 'author' DESC, seq DESC`;
  return {
    entities: await db.selectFrom("entities").selectAll().where(holds).orderBy("seq").execute(),
    aliases: await db.selectFrom("aliases").selectAll().where(holds).orderBy("seq").execute(),
    threads: await db.selectFrom("threads").selectAll().where(holds).orderBy("seq").execute(),
    facts: await db
      .selectFrom("facts")
      .distinctOn(["entityId", "attribute", "objectId"])
      .selectAll()
      .where(holds)
      .orderBy(sql`entity_id, attribute, object_id, ${latestFirst}`)
      .execute(),
    threadChanges: await db
      .selectFrom("threadChanges")
      .distinctOn("threadId")
      .selectAll()
      .where(holds)
      .orderBy(sql`thread_id, ${latestFirst}`)
      .execute(),
  };
}
