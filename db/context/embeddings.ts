import { sql } from "kysely";
import { signsOf } from "../../domain/context/vectors.js";
import type { Db } from "../connect.js";
import type { Memory } from "./memories.js";

/** The embeddings that one model has made of a novel, up to chapter `asOf`. */
export interface EmbeddingScope {
  novelId: string;
  model: string;
  asOf: number;
}

/** Oldest first, so that a batch is the same after a crash. */
export function listUnembedded(
  db: Db,
  { novelId, model, asOf }: EmbeddingScope,
  limit: number,
): Promise<Pick<Memory, "id" | "text">[]> {
  return db
    .selectFrom("memories")
    .select(["id", "text"])
    .where("novelId", "=", novelId)
    .where("chapter", "<=", asOf)
    .where(sql<boolean>`NOT EXISTS (SELECT FROM embeddings WHERE memory_id = memories.id AND model = ${model})`)
    .orderBy("id")
    .limit(limit)
    .execute();
}

/** A memory that has been forgotten meanwhile is passed over. */
export async function saveEmbeddings(db: Db, model: string, ids: number[], vectors: Buffer[]): Promise<void> {
  await sql`
    INSERT INTO embeddings (memory_id, novel_id, model, chapter, signs, vector)
    SELECT id, novel_id, ${model}, chapter, signs::varbit, vector
    FROM unnest(${ids}::bigint[], ${vectors.map(signsOf)}::text[], ${vectors}::bytea[]) AS made (id, signs, vector)
    JOIN memories USING (id) FOR KEY SHARE OF memories
    ON CONFLICT DO NOTHING`.execute(db);
}

/** The memories whose signs differ least from the vector's. */
export async function shortlist(
  db: Db,
  { novelId, model, asOf }: EmbeddingScope,
  vector: Buffer,
  limit: number,
): Promise<{ id: number; vector: Buffer }[]> {
  const { rows } = await sql<{ id: number; vector: Buffer }>`
    SELECT memory_id AS id, vector FROM embeddings
    WHERE novel_id = ${novelId} AND model = ${model} AND chapter <= ${asOf} AND length(signs) = ${vector.length}
    ORDER BY bit_count(signs # ${signsOf(vector)}::varbit) LIMIT ${limit}`.execute(db);
  return rows;
}
