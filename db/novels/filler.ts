import { type RawBuilder, sql } from "kysely";
import type { Work } from "../../domain/runs/documents.js";
import type { Db } from "../connect.js";
import type { Take } from "../runs/takes.js";
import type { Novel } from "./novels.js";

// What the rehearsal model made in a book that was real until revision `from`.

/**
 * For a rehearsal that does not record when it began. It was real only if a resume asked for filler, and then until the
 * first take that the rehearsal model worked on. A fork has no journal of its past, so its originals are asked too.
 */
export async function inferRehearsalStart(db: Db, novel: Novel): Promise<number> {
  const { rows } = await sql<{ start: number | null; wasAsked: boolean }>`
    WITH RECURSIVE line AS (
      SELECT id, copy_of, created_at, 'infinity'::timestamptz AS until FROM novels WHERE id = ${novel.id}
      UNION SELECT novels.id, novels.copy_of, novels.created_at, line.created_at FROM novels JOIN line ON novels.id = line.copy_of
    )
    SELECT
      EXISTS (SELECT FROM commands JOIN line ON novel_id = line.id
        WHERE name = 'resume' AND body @> '{"rehearsal": true}' AND received_at < until) AS was_asked,
      (SELECT min(takes.revision) FROM line JOIN calls ON calls.novel_id = line.id JOIN attempts ON call_id = calls.id
        JOIN takes ON takes.id = take_id WHERE model = 'rehearsal' AND NOT dry_run AND started_at < until) AS start`.execute(
    db,
  );
  return rows[0]?.wasAsked ? (rows[0].start ?? novel.revision) : 0;
}

/** A take is pinned to the revision that it works from, and its commit raises that. */
export function listTakesSince(db: Db, novelId: string, from: number): Promise<Take[]> {
  return db
    .selectFrom("takes")
    .selectAll()
    .where("novelId", "=", novelId)
    .where("revision", ">=", from)
    .orderBy("seq")
    .execute();
}

/** The versions that the rehearsal model wrote, and those that came of one by a restore, a rename or a new title. */
function fillerVersions(novelId: string, from: number): RawBuilder<unknown> {
  return sql`
    WITH RECURSIVE filler AS (
      SELECT made.id, number, version, text, retracted FROM chapter_versions AS made LEFT JOIN takes ON takes.id = made.take_id
      WHERE made.novel_id = ${novelId}
        AND (is_filler OR takes.revision >= ${from} OR (via = 'revision' AND added > ${from}))
      UNION SELECT later.id, later.number, later.version, later.text, later.retracted
      FROM filler JOIN chapter_versions AS later ON later.novel_id = ${novelId} AND later.number = filler.number
      WHERE later.version > filler.version
        AND (later.text = filler.text OR (later.via = 'rename' AND later.version = filler.version + 1))
    )`;
}

export async function findFirstFillerChapter(db: Db, novelId: string, from: number): Promise<number | null> {
  const { rows } = await sql<{ number: number | null }>`
    ${fillerVersions(novelId, from)} SELECT min(number) AS number FROM filler WHERE retracted IS NULL`.execute(db);
  return rows[0]?.number ?? null;
}

export async function markFillerVersions(tx: Db, novelId: string, from: number): Promise<void> {
  await sql`
    ${fillerVersions(novelId, from)} UPDATE chapter_versions SET is_filler = true WHERE id IN (SELECT id FROM filler)`.execute(
    tx,
  );
}

/** The rehearsed copies of a novel whose start only its journal can tell. */
export function listUndatedCopies(db: Db, novelId: string): Promise<Novel[]> {
  return db
    .selectFrom("novels")
    .selectAll()
    .where((novel) => novel.and({ copyOf: novelId, rehearsal: true }))
    .where("rehearsedFrom", "is", null)
    .execute();
}

/** Has the archivist read the take's chapter again, as it was then and has been since. */
export async function forgetReading(tx: Db, { novelId, chapter, revision }: Take): Promise<void> {
  await sql`
    UPDATE chapter_versions SET extraction = NULL
    WHERE novel_id = ${novelId} AND number = ${chapter} AND coalesce(retracted, ${revision + 1}) > ${revision}`.execute(
    tx,
  );
}

/** Withdraws the fact cards, findings and covers, and leaves the sources to be read again. Jobs are found in `journalOf`. */
export async function dropFillerExtras(tx: Db, novelId: string, from: number, journalOf: string): Promise<void> {
  const takes = sql`SELECT id FROM takes WHERE novel_id = ${novelId} AND revision >= ${from}`;
  const research = (field: string): unknown =>
    sql`SELECT jsonb_array_elements(body->${field}) AS item FROM work WHERE kind = 'research' AND take_id IN (${takes})`;
  await sql`
    UPDATE cards SET withdrawn_at = coalesce(withdrawn_at, now())
    WHERE novel_id = ${novelId} AND claim IN (SELECT item->>'claim' FROM (${research("cards")}) AS made)`.execute(tx);
  await sql`
    UPDATE sources SET read = false
    WHERE novel_id = ${novelId} AND to_jsonb(id) IN (SELECT item FROM (${research("sourceIds")}) AS read)`.execute(tx);
  await sql`DELETE FROM findings WHERE novel_id = ${novelId} AND job_id IN (${takes})`.execute(tx);
  await sql`
    DELETE FROM covers WHERE novel_id = ${novelId}
      AND brief IN (SELECT result->'brief' FROM jobs WHERE novel_id = ${journalOf} AND kind = 'cover' AND rehearsal)`.execute(
    tx,
  );
}

/** What the publisher last made of the book while it was real. */
export async function findRealPublication(
  db: Db,
  novelId: string,
  from: number,
): Promise<Work["publication"] | undefined> {
  const row = await db
    .selectFrom("work")
    .innerJoin("takes", "takes.id", "work.takeId")
    .select("body")
    .where("takes.novelId", "=", novelId)
    .where("work.kind", "=", "publication")
    .where("takes.revision", "<", from)
    .orderBy("takes.seq", "desc")
    .executeTakeFirst();
  return row?.body as Work["publication"] | undefined;
}
