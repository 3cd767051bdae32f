import { randomUUID } from "node:crypto";
import { type Insertable, type Selectable, sql } from "kysely";
import type { Offer } from "../../domain/chapters/authorship.js";
import type { SetAside } from "../../domain/chapters/drafts.js";
import { type Db, isAny } from "../connect.js";
import type { Tables } from "../tables.js";
import type { ChapterVersion } from "./chapters.js";

export type DraftRow = Selectable<Tables["drafts"]>;
type Written = Pick<DraftRow, "title" | "text" | "words" | "baseVersion" | "writer"> & { offers?: string };

/** A chapter's draft. With null, that of the chapter after the last. */
export function findDraft(db: Db, novelId: string, serial: number | null): Promise<DraftRow | undefined> {
  return db
    .selectFrom("drafts")
    .selectAll()
    .where("novelId", "=", novelId)
    .where(sql`coalesce(serial, 0)`, "=", serial ?? 0)
    .where("setAside", "is", null)
    .executeTakeFirst();
}

/** Those that are set aside too, oldest first. */
export function listDrafts(db: Db, novelId: string): Promise<DraftRow[]> {
  return db.selectFrom("drafts").selectAll().where("novelId", "=", novelId).orderBy("seq").execute();
}

/** Those of a chapter's draft, and of typing that is set aside, which may have been taken back into any chapter. */
export async function listDraftOffers(db: Db, novelId: string, serial: number | null): Promise<Offer[]> {
  const rows = await db
    .selectFrom("drafts")
    .select("offers")
    .where("novelId", "=", novelId)
    .where("offers", "is not", null)
    .where(sql<boolean>`(set_aside IS NOT NULL OR coalesce(serial, 0) = ${serial ?? 0})`)
    .orderBy("seq")
    .execute();
  return rows.flatMap(({ offers }) => offers ?? []);
}

export async function listNovelsWithNextDraft(db: Db, novelIds: string[]): Promise<Set<string>> {
  const rows = await db
    .selectFrom("drafts")
    .select("novelId")
    .where(isAny("novel_id", novelIds))
    .where("serial", "is", null)
    .where("setAside", "is", null)
    .execute();
  return new Set(rows.map(({ novelId }) => novelId));
}

export function insertDraft(tx: Db, draft: Omit<Insertable<Tables["drafts"]>, "stamp">): Promise<DraftRow> {
  return tx
    .insertInto("drafts")
    .values({ ...draft, stamp: randomUUID() })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function rewriteDraft(tx: Db, id: string, written: Written): Promise<DraftRow> {
  return tx
    .updateTable("drafts")
    .set({ ...written, stamp: randomUUID(), savedAt: sql`now()` })
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function placeDraft(
  tx: Db,
  id: string,
  place: { serial: number } | { setAside: SetAside },
): Promise<void> {
  await tx.updateTable("drafts").set(place).where("id", "=", id).execute();
}

export async function deleteDrafts(tx: Db, ids: string[]): Promise<void> {
  await tx.deleteFrom("drafts").where(isAny("id", ids)).execute();
}

/** The current versions of those of these chapters that are in the book. */
export function listBySerial(db: Db, novelId: string, serials: number[]): Promise<ChapterVersion[]> {
  return db
    .selectFrom("chapterVersions")
    .selectAll()
    .where("novelId", "=", novelId)
    .where(isAny("serial", serials))
    .where("retracted", "is", null)
    .execute();
}

export function findVersionBySerial(
  db: Db,
  novelId: string,
  serial: number,
  version: number,
): Promise<ChapterVersion | undefined> {
  return db
    .selectFrom("chapterVersions")
    .selectAll()
    .where((row) => row.and({ novelId, serial, version }))
    .executeTakeFirst();
}

/** Of every chapter that the novel has ever had. */
export async function lastSerial(db: Db, novelId: string): Promise<number> {
  const { rows } = await sql<{ serial: number | null }>`
    SELECT max(serial) AS serial FROM chapter_versions WHERE novel_id = ${novelId}`.execute(db);
  return rows[0]?.serial ?? 0;
}
