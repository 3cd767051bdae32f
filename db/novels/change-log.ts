import { type Compilable, type Selectable, sql } from "kysely";
import { clip } from "../../domain/text/strings.js";
import type { Db } from "../connect.js";
import type { Tables } from "../tables.js";
import type { Novel } from "./novels.js";

export type LogLine = Selectable<Tables["changeLog"]>;

/** Who made a change, and through which call. */
export type Attribution = Pick<LogLine, "maker" | "callId">;
export const BY_AUTHOR: Attribution = { maker: "author", callId: null };

const LONGEST_GIST = 300;

export async function logChanges(
  tx: Db,
  novel: Novel,
  lines: Omit<LogLine, "seq" | "novelId" | "revision" | "at">[],
): Promise<void> {
  if (lines.length === 0) return;
  const column = (name: keyof (typeof lines)[number]): unknown[] => lines.map((line) => line[name]);
  await sql`
    INSERT INTO change_log (novel_id, revision, maker, call_id, action, kind, entry_id, chapter, gist)
    SELECT ${novel.id}, ${novel.revision}, * FROM unnest(
      ${column("maker")}::text[], ${column("callId")}::uuid[], ${column("action")}::text[], ${column("kind")}::text[],
      ${column("entryId")}::uuid[], ${column("chapter")}::int[], ${lines.map(({ gist }) => clip(gist, LONGEST_GIST))}::text[])`.execute(
    tx,
  );
}

/** Runs an update that retracts entries for the author, logs each row that it returns, and gives their ids. */
export async function logRetracting(
  tx: Db,
  novel: Novel,
  kind: string,
  update: Compilable<{ seq: number; id: string; since: number; gist: string }>,
): Promise<string[]> {
  const { rows } = await sql<{ ids: string[] }>`
    WITH gone AS (${update}), logged AS (
      INSERT INTO change_log (novel_id, revision, maker, action, kind, entry_id, chapter, gist)
      SELECT ${novel.id}, ${novel.revision}, 'author', 'retracted', ${kind}, id, since,
        CASE WHEN length(gist) > ${LONGEST_GIST} THEN left(gist, ${LONGEST_GIST - 1}) || '…' ELSE gist END
      FROM gone ORDER BY seq)
    SELECT to_json(ARRAY(SELECT id FROM gone)) AS ids`.execute(tx);
  return rows[0]?.ids ?? [];
}

export function listLog(
  db: Db,
  novelId: string,
  limit: number,
  { after, ...filter }: { after?: number } & Partial<Pick<LogLine, "chapter" | "entryId" | "maker">>,
): Promise<LogLine[]> {
  return db
    .selectFrom("changeLog")
    .selectAll()
    .where((line) => line.and({ novelId, ...filter }))
    .where("seq", ">", after ?? 0)
    .orderBy("seq")
    .limit(limit)
    .execute();
}
