import { type RawBuilder, type Selectable, sql } from "kysely";
import type { Probe } from "../../domain/context/probes.js";
import type { Counts } from "../../domain/context/relevance.js";
import type { Span } from "../../domain/planning/plot.js";
import { indexTermsOf } from "../../domain/text/topics.js";
import { type Db, inBatches, isAny } from "../connect.js";
import type { Novel } from "../novels/novels.js";
import type { Tables } from "../tables.js";

export type Memory = Omit<Selectable<Tables["memories"]>, "novelId" | "isIndexed">;
type Owner = Pick<Novel, "id" | "seq">;

const COLUMNS = ["id", "kind", "chapter", "entryId", "text"] as const;

/** What the index of `memory_terms` is on. */
const TERMS = sql`tagged_terms(novel_seq, terms)`;

function tagged(novel: Owner, terms: string[]): string[] {
  return terms.map((term) => `${novel.seq}_${term}`);
}

async function count(tx: Db, novel: Owner, termLists: string[][]): Promise<void> {
  const counts = new Map<string, number>();
  for (const terms of termLists) for (const term of ["", ...terms]) counts.set(term, (counts.get(term) ?? 0) + 1);
  if (counts.size === 0) return;
  await sql`
    INSERT INTO term_counts SELECT * FROM unnest(${tagged(novel, [...counts.keys()])}::text[], ${[...counts.values()]}::int[])
    ON CONFLICT (term) DO UPDATE SET count = term_counts.count + excluded.count`.execute(tx);
}

async function saveTerms(tx: Db, novel: Owner, memories: Pick<Memory, "id" | "text">[]): Promise<void> {
  const termLists = memories.map(({ text }) => indexTermsOf(text));
  await sql`
    INSERT INTO memory_terms (memory_id, novel_seq, terms) SELECT id, ${novel.seq}::bigint, terms
    FROM unnest(${memories.map(({ id }) => id)}::bigint[], ${termLists.map((terms) => terms.join(" "))}::text[]) AS made (id, terms)`.execute(
    tx,
  );
  await count(tx, novel, termLists);
}

/** Needs the novel's lock, as does forgetting. */
export async function addMemories(tx: Db, novel: Owner, memories: Omit<Memory, "id">[]): Promise<void> {
  for (const batch of inBatches(memories)) {
    const rows = batch.map((memory) => ({ ...memory, novelId: novel.id, isIndexed: true }));
    await saveTerms(tx, novel, await tx.insertInto("memories").values(rows).returning(["id", "text"]).execute());
  }
}

/** They can be searched and recalled only once `indexMemories` has got to them. */
export async function addUnindexedMemories(tx: Db, novel: Owner, memories: Omit<Memory, "id">[]): Promise<void> {
  const column = <Key extends keyof Omit<Memory, "id">>(key: Key): Memory[Key][] =>
    memories.map((one) => one[key]) as Memory[Key][];
  await sql`
    INSERT INTO memories (novel_id, kind, chapter, entry_id, text) SELECT ${novel.id}, * FROM unnest(
      ${column("kind")}::text[], ${column("chapter")}::int[], ${column("entryId")}::uuid[], ${column("text")}::text[])`.execute(
    tx,
  );
}

/** Indexes up to `limit` memories, oldest first, and returns how many. Needs the novel's lock. */
export async function indexMemories(tx: Db, novel: Owner, limit: number): Promise<number> {
  const rows = await tx
    .selectFrom("memories")
    .select(["id", "text"])
    .where("novelId", "=", novel.id)
    .where(sql<boolean>`NOT is_indexed`)
    .orderBy("id")
    .limit(limit)
    .execute();
  await saveTerms(tx, novel, rows);
  await tx
    .updateTable("memories")
    .set({ isIndexed: true })
    .where(
      isAny(
        "id",
        rows.map(({ id }) => id),
      ),
    )
    .execute();
  return rows.length;
}

/** Returns how many. */
async function forget(tx: Db, novel: Owner, which: RawBuilder<boolean>): Promise<number> {
  const { rows } = await sql<{ count: number }>`
    WITH gone AS (DELETE FROM memories WHERE novel_id = ${novel.id} AND ${which} RETURNING id),
      held AS (
        SELECT unnest(tsvector_to_array(${TERMS}) || ${tagged(novel, [""])}::text[]) COLLATE "C" AS term
        FROM memory_terms JOIN gone ON memory_id = id),
      uncounted AS (
        UPDATE term_counts SET count = term_counts.count - lost.count
        FROM (SELECT term, count(*) FROM held GROUP BY term) AS lost WHERE term_counts.term = lost.term)
    SELECT count(*) FROM gone`.execute(tx);
  return rows[0]?.count ?? 0;
}

export async function forgetEntries(tx: Db, novel: Owner, ids: string[]): Promise<void> {
  if (ids.length > 0) await forget(tx, novel, isAny("entry_id", ids));
}

/** Those of a span of chapters, but for the ones that are kept. */
export async function forgetPassages(tx: Db, novel: Owner, { from, to }: Span, kept: number[] = []): Promise<void> {
  await forget(tx, novel, sql`chapter BETWEEN ${from} AND ${to} AND kind = 'passage' AND NOT ${isAny("id", kept)}`);
}

/** Forgets up to `limit` passages of the chapters after `last`, the nearest first, and returns how many. */
export function forgetPassagesAfter(tx: Db, novel: Owner, last: number, limit: number): Promise<number> {
  return forget(
    tx,
    novel,
    sql`id = ANY(ARRAY(
      SELECT id FROM memories WHERE novel_id = ${novel.id} AND chapter > ${last} AND kind = 'passage' ORDER BY chapter LIMIT ${limit}))`,
  );
}

export async function readCounts(db: Db, novel: Owner, terms: string[]): Promise<Counts> {
  const { rows } = await sql<{ place: number; count: number }>`
    SELECT place, count FROM unnest(${tagged(novel, ["", ...terms])}::text[]) WITH ORDINALITY AS wanted (term, place),
      LATERAL (SELECT count FROM term_counts WHERE term_counts.term = wanted.term LIMIT 1) AS counted
    WHERE count > 0`.execute(db);
  const holding = new Map(rows.map((row) => [terms[row.place - 2] ?? "", row.count]));
  const total = holding.get("") ?? 0;
  holding.delete("");
  return { total, holding };
}

/** A character that begins more terms than this is too common to look up. */
const MOST_TERMS_BEGUN = 40;

/** About how many memories hold each of some Chinese characters, for the rare ones among them. */
export async function readCharacterCounts(db: Db, novel: Owner, characters: string[]): Promise<Map<string, number>> {
  const { rows } = await sql<{ place: number; count: number }>`
    SELECT place, held::int AS count FROM unnest(${tagged(novel, characters)}::text[]) WITH ORDINALITY AS wanted (start, place),
      LATERAL (SELECT sum(count) AS held, count(*) AS terms FROM (
        SELECT count FROM term_counts WHERE term >= start AND term < start || chr(1114111) ORDER BY term
        LIMIT ${MOST_TERMS_BEGUN}) AS begun) AS counted
    WHERE held > 0 AND terms < ${MOST_TERMS_BEGUN}`.execute(db);
  return new Map(rows.map(({ place, count }) => [characters[place - 1] ?? "", count]));
}

const MOST_JOINT_HITS = 60;

/** For each probe, the memories that answer it, of any chapter. */
export async function readHits(db: Db, novel: Owner, probes: Probe[]): Promise<number[][]> {
  const withPrefix = (term: string): string => (term.length === 1 ? `${term}:*` : term);
  const queries = probes.map((terms) => tagged(novel, terms.map(withPrefix)).join(" & "));
  // The limit is put on the array, since one on the query could have Postgres scan the table for its first few rows.
  const { rows } = await sql<{ hits: number[][] | null }>`
    SELECT json_agg(
      (ARRAY(SELECT memory_id FROM memory_terms WHERE ${TERMS} @@ query::tsquery))
        [1:CASE WHEN query LIKE '%&%' THEN ${MOST_JOINT_HITS}::int ELSE 1000000 END] ORDER BY place) AS hits
    FROM unnest(${queries}::text[]) WITH ORDINALITY AS wanted (query, place)`.execute(db);
  return rows[0]?.hits ?? [];
}

/** The ids of the memories of a span of chapters. */
export async function listMemoryIds(db: Db, novelId: string, { from, to }: Span): Promise<Set<number>> {
  const { rows } = await sql<{ ids: number[] }>`
    SELECT to_json(ARRAY(SELECT id FROM memories WHERE novel_id = ${novelId} AND chapter BETWEEN ${from} AND ${to})) AS ids`.execute(
    db,
  );
  return new Set(rows[0]?.ids);
}

/** For each term, the memories up to chapter `asOf` that hold it. Terms are letters and digits, so they need no quoting. */
export async function readHolders(db: Db, novel: Owner, terms: string[], asOf: number): Promise<Map<string, number[]>> {
  const { rows } = await sql<{ ids: number[] }>`
    SELECT to_json(ARRAY(SELECT memory_id FROM memory_terms WHERE ${TERMS} @@ term::tsquery)) AS ids
    FROM unnest(${tagged(novel, terms)}::text[]) WITH ORDINALITY AS wanted (term, place) ORDER BY place`.execute(db);
  // The run asks as of the last chapter, so there are seldom any.
  const {
    rows: [after],
  } = await sql<{ ids: number[] }>`
    SELECT to_json(ARRAY(SELECT id FROM memories WHERE novel_id = ${novel.id} AND chapter > ${asOf})) AS ids`.execute(
    db,
  );
  const later = new Set(after?.ids);
  return new Map(terms.map((term, index) => [term, (rows[index]?.ids ?? []).filter((id) => !later.has(id))]));
}

/** In the order of `ids`, without anything after `asOf`, or any fact that has been replaced by then. */
export async function readMemories(db: Db, novelId: string, ids: number[], asOf: number): Promise<Memory[]> {
  const { rows } = await sql<Memory>`
    SELECT memories.id, kind, chapter, entry_id, text
    FROM unnest(${ids}::bigint[]) WITH ORDINALITY AS wanted (id, place) JOIN memories USING (id)
    WHERE memories.novel_id = ${novelId} AND chapter <= ${asOf} AND (kind <> 'fact' OR (
      SELECT until > ${asOf} FROM facts WHERE facts.novel_id = ${novelId} AND facts.id = entry_id AND retracted IS NULL))
    ORDER BY place`.execute(db);
  return rows;
}

export function listPassages(db: Db, novelId: string, chapters: number[]): Promise<Memory[]> {
  return db
    .selectFrom("memories")
    .select(COLUMNS)
    .where((memory) => memory.and({ novelId, kind: "passage" }))
    .where(isAny("chapter", chapters))
    .orderBy("id")
    .execute();
}

export interface Search {
  /** All must be there. */
  terms: string[];
  /** Each must begin some term. */
  prefixes: string[];
  /** So many passages match that reading the book in order fills a page sooner than the index does. */
  isCommon: boolean;
}

/** Passages in the book's order, after the one at `after`. */
export function searchPassages(
  db: Db,
  novel: Owner,
  search: Search,
  after: Pick<Memory, "chapter" | "id">,
  limit: number,
): Promise<Memory[]> {
  const query = tagged(novel, [...search.terms, ...search.prefixes.map((prefix) => `${prefix}:*`)]).join(" & ");
  // Each form is written so that only the index that is meant can serve it.
  const matches = search.isCommon
    ? sql<boolean>`novel_id = ${novel.id} AND (SELECT ${TERMS} @@ ${query}::tsquery FROM memory_terms WHERE memory_id = id)`
    : sql<boolean>`id = ANY(ARRAY(SELECT memory_id FROM memory_terms WHERE ${TERMS} @@ ${query}::tsquery))`;
  return db
    .selectFrom("memories")
    .select(COLUMNS)
    .where(matches)
    .where("kind", "=", "passage")
    .where(sql<boolean>`(chapter, id) > (${after.chapter}, ${after.id})`)
    .orderBy("chapter")
    .orderBy("id")
    .limit(limit)
    .execute();
}

/** The last passages up to a chapter that hold all the terms of any of the names, the latest first. */
export async function listLastPassages(
  db: Db,
  novel: Owner,
  names: string[][],
  asOf: number,
  limit: number,
): Promise<Memory[]> {
  const query = names
    .filter((terms) => terms.length > 0)
    .map((terms) => tagged(novel, terms).join(" & "))
    .join(" | ");
  if (!query) return [];
  return db
    .selectFrom("memories")
    .select(COLUMNS)
    .where(sql<boolean>`id = ANY(ARRAY(SELECT memory_id FROM memory_terms WHERE ${TERMS} @@ ${query}::tsquery))`)
    .where("kind", "=", "passage")
    .where("chapter", "<=", asOf)
    .orderBy("chapter", "desc")
    .orderBy("id", "desc")
    .limit(limit)
    .execute();
}
