import { type Selectable, sql } from "kysely";
import { OUTSIDE } from "../../domain/chapters/move.js";
import type { SummaryLevel } from "../../domain/chapters/summaries.js";
import { withRevisedVolumes } from "../../domain/planning/arc.js";
import { withOwnCharter } from "../../domain/planning/charter-edits.js";
import type { Span } from "../../domain/planning/plot.js";
import type { Documents, Foundation } from "../../domain/runs/documents.js";
import type { Db } from "../connect.js";
import type { Tables } from "../tables.js";
import { type Attribution, logChanges } from "./change-log.js";
import type { Novel } from "./novels.js";

export type DocumentKind = keyof Documents;
export type Document<Kind extends DocumentKind = DocumentKind> = Omit<
  Selectable<Tables["documents"]>,
  "kind" | "body"
> & {
  kind: Kind;
  body: Documents[Kind];
};

export interface DocumentKey<Kind extends DocumentKind> {
  kind: Kind;
  chapter: number;
}

/** The author's own are left, unless `evenAuthors`. */
export async function retractDocuments(
  tx: Db,
  novel: Novel,
  kind: DocumentKind,
  span: Span,
  evenAuthors: boolean,
): Promise<void> {
  await tx
    .updateTable("documents")
    .set({ retracted: novel.revision })
    .where((document) => document.and({ novelId: novel.id, kind }))
    .where((document) => document.between("chapter", span.from, span.to))
    .where("retracted", "is", null)
    .$if(!evenAuthors, (query) => query.where("maker", "<>", "author"))
    .execute();
}

export async function deleteEarlierVersions(tx: Db, novelId: string, kind: DocumentKind): Promise<void> {
  await tx
    .deleteFrom("documents")
    .where((document) => document.and({ novelId, kind }))
    .where("retracted", "is not", null)
    .execute();
}

/** Adds a version of a document at the novel's revision. */
export async function putDocument<Kind extends DocumentKind>(
  tx: Db,
  novel: Novel,
  { kind, chapter, isOutdated = false }: DocumentKey<Kind> & { isOutdated?: boolean },
  body: Documents[Kind],
  attribution: Attribution,
): Promise<Document<Kind>> {
  await retractDocuments(tx, novel, kind, { from: chapter, to: chapter }, true);
  const version = sql<number>`(SELECT coalesce(max(version), 0) + 1 FROM documents WHERE novel_id = ${novel.id} AND kind = ${kind} AND chapter = ${chapter})`;
  const row = await tx
    .insertInto("documents")
    .values({
      novelId: novel.id,
      kind,
      chapter,
      version,
      isOutdated,
      maker: attribution.maker,
      added: novel.revision,
      body: JSON.stringify(body),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const { text, title, ending } = body as Partial<Record<"text" | "title" | "ending", string>>;
  await logChanges(tx, novel, [
    { ...attribution, action: "added", kind, entryId: null, chapter, gist: text ?? title ?? ending ?? "" },
  ]);
  return row as Document<Kind>;
}

/** The current versions in a span, in order. With `last`, only that many from its end; with `first`, from its start. */
export async function listDocuments<Kind extends DocumentKind>(
  db: Db,
  novelId: string,
  kind: Kind,
  { from, to, first, last }: Span & { first?: number; last?: number },
): Promise<Document<Kind>[]> {
  const rows = await db
    .selectFrom("documents")
    .selectAll()
    .where((document) => document.and({ novelId, kind }))
    .where((document) => document.between("chapter", from, to))
    .where("retracted", "is", null)
    .orderBy("chapter", last ? "desc" : "asc")
    .limit(first ?? last ?? Math.max(0, to - from + 1))
    .execute();
  return (last ? rows.reverse() : rows) as Document<Kind>[];
}

export async function listCurrentDocuments(db: Db, novelId: string): Promise<Document[]> {
  const query = db.selectFrom("documents").selectAll().where("novelId", "=", novelId).where("retracted", "is", null);
  return (await query.where("chapter", "<", OUTSIDE).execute()) as Document[];
}

export type Range = Span & { kind: DocumentKind; last?: number };

/** Reads several ranges in one round trip, and gives each kind's documents in order. */
export async function readRanges(
  db: Db,
  novelId: string,
  ranges: Range[],
): Promise<<Kind extends DocumentKind>(kind: Kind) => Document<Kind>[]> {
  const column = (pick: (range: Range) => string | number): (string | number)[] => ranges.map(pick);
  const { rows } = await sql<Document>`
    SELECT found.* FROM unnest(
      ${column(({ kind }) => kind)}::text[], ${column(({ from }) => from)}::int[], ${column(({ to }) => to)}::int[],
      ${column(({ from, to, last }) => last ?? Math.max(0, to - from + 1))}::int[]
    ) AS wanted (kind, first, last, most), LATERAL (
      SELECT * FROM documents
      WHERE novel_id = ${novelId} AND kind = wanted.kind AND chapter BETWEEN first AND last AND retracted IS NULL
      ORDER BY chapter DESC LIMIT most
    ) AS found ORDER BY chapter`.execute(db);
  return <Kind extends DocumentKind>(kind: Kind) => rows.filter((row) => row.kind === kind) as Document<Kind>[];
}

export type Ranges = Awaited<ReturnType<typeof readRanges>>;

export async function findDocument<Kind extends DocumentKind>(
  db: Db,
  novelId: string,
  { kind, chapter }: DocumentKey<Kind>,
): Promise<Document<Kind> | undefined> {
  return (await listDocuments(db, novelId, kind, { from: chapter, to: chapter }))[0];
}

/** Oldest first. */
export async function listDocumentVersions<Kind extends DocumentKind>(
  db: Db,
  novelId: string,
  key: DocumentKey<Kind>,
  limit: number,
  after = 0,
): Promise<Document<Kind>[]> {
  const rows = await db
    .selectFrom("documents")
    .selectAll()
    .where((document) => document.and({ novelId, kind: key.kind, chapter: key.chapter }))
    .where("version", ">", after)
    .orderBy("version")
    .limit(limit)
    .execute();
  return rows as Document<Kind>[];
}

/** Each document's body, with its chapter. */
export function bodiesOf<Kind extends DocumentKind>(
  documents: Document<Kind>[],
): (Documents[Kind] & { chapter: number })[] {
  return documents.map(({ body, chapter }) => ({ ...body, chapter }));
}

export const FOUNDATION_RANGES = (
  ["charter", "world", "style", "cast", "plot", "listing", "anchor", "study", "current-arc", "charter-edits"] as const
).map((kind) => ({ kind, from: 0, to: 0 }));

export function foundationIn(ranges: Ranges): Foundation {
  const {
    "current-arc": currentArc,
    "charter-edits": edits,
    ...kept
  }: Partial<Documents> = Object.fromEntries(
    FOUNDATION_RANGES.flatMap(({ kind }) => ranges(kind).map(({ body }) => [kind, body])),
  );
  // A plot that the author has edited holds the revisions that were made before, and takes no more.
  const [plot] = ranges("plot").filter(({ maker }) => maker !== "author");
  const charter = withOwnCharter(kept.charter, edits);
  return { ...kept, charter, edits, currentArc, ...(plot && { plot: withRevisedVolumes(plot.body, currentArc) }) };
}

export async function readFoundation(db: Db, novelId: string): Promise<Foundation> {
  return foundationIn(await readRanges(db, novelId, FOUNDATION_RANGES));
}

/** Summaries of earlier chapters that were made after this rolling summary, which they outdate. */
export async function listRevisedSummaries(
  db: Db,
  rolling: Document<"rolling-summary">,
  limit: number,
): Promise<Document<"chapter-summary">[]> {
  const rows = await db
    .selectFrom("documents")
    .selectAll()
    .where((document) => document("novelId", "=", rolling.novelId))
    .where("kind", "=", sql.lit("chapter-summary"))
    .where("retracted", "is", null)
    .where("chapter", "<", rolling.chapter)
    .where("added", ">", rolling.added)
    .orderBy("chapter", "desc")
    .limit(limit)
    .execute();
  return rows.reverse() as Document<"chapter-summary">[];
}

/** What the author wrote is not made again, but for the story so far, which is wrong once the order has changed. */
export async function markOutdated(
  tx: Db,
  novelId: string,
  kind: `${SummaryLevel}-summary`,
  { from, to }: Span,
): Promise<void> {
  await tx
    .updateTable("documents")
    .set({ isOutdated: true })
    .where((document) => document.and({ novelId, kind }))
    .where((document) => document.between("chapter", from, to))
    .where("retracted", "is", null)
    .$if(kind !== "rolling-summary", (query) => query.where("maker", "<>", "author"))
    .execute();
}

export async function clearOutdated(tx: Db, novelId: string, chapter: number): Promise<void> {
  await tx
    .updateTable("documents")
    .set({ isOutdated: false })
    .where((document) => document.and({ novelId, chapter, isOutdated: true }))
    .where("retracted", "is", null)
    .execute();
}

/** Adds a version that code has made of a document, at its chapter or another. It stays its maker's. */
export function carryDocument<Kind extends DocumentKind>(
  tx: Db,
  novel: Novel,
  document: Document<Kind>,
  body = document.body,
): Promise<Document<Kind>> {
  return putDocument(tx, novel, document, body, { maker: document.maker, callId: null });
}

export async function deleteDocuments(tx: Db, documents: Document[]): Promise<void> {
  if (documents.length === 0) return;
  await tx
    .deleteFrom("documents")
    .where((row) =>
      row.or(documents.map(({ novelId, kind, chapter, version }) => row.and({ novelId, kind, chapter, version }))),
    )
    .execute();
}
