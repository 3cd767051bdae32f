import type { Documents, Foundation } from "../story/documents.js";
import type { Span } from "../story/plot.js";
import type { Db } from "./connect.js";
import type { Novel } from "./novels.js";

export async function retractDocuments(tx: Db, novel: Novel, kind: keyof Documents, span: Span): Promise<void> {
  await tx
    .updateTable("documents")
    .set({ retracted: novel.revision })
    .where((document) => document.and({ novelId: novel.id, kind }))
    .where((document) => document.between("chapter", span.from, span.to))
    .where("retracted", "is", null)
    .execute();
}

/** Adds a version of a document at the novel's revision. */
export async function putDocument<Kind extends keyof Documents>(
  tx: Db,
  novel: Novel,
  key: { kind: Kind; chapter: number; takeId: string | null },
  body: Documents[Kind],
): Promise<void> {
  await retractDocuments(tx, novel, key.kind, { from: key.chapter, to: key.chapter });
  await tx
    .insertInto("documents")
    .values({ ...key, novelId: novel.id, added: novel.revision, body: JSON.stringify(body) })
    .execute();
}

export async function listDocuments<Kind extends keyof Documents>(
  db: Db,
  novelId: string,
  kind: Kind,
  span: Span,
): Promise<(Documents[Kind] & { chapter: number })[]> {
  const rows = await db
    .selectFrom("documents")
    .select(["chapter", "body"])
    .where((document) => document.and({ novelId, kind }))
    .where((document) => document.between("chapter", span.from, span.to))
    .where("retracted", "is", null)
    .orderBy("chapter")
    .execute();
  return rows.map((row) => ({ ...(row.body as Documents[Kind]), chapter: row.chapter }));
}

export async function readFoundation(db: Db, novelId: string): Promise<Foundation> {
  const rows = await db
    .selectFrom("documents")
    .select(["kind", "body"])
    .where("novelId", "=", novelId)
    .where("kind", "in", ["charter", "world", "style", "cast", "plot", "anchor"])
    .where("retracted", "is", null)
    .execute();
  return Object.fromEntries(rows.map((row) => [row.kind, row.body]));
}

/** Summaries of earlier chapters that were made after the one of chapter `asOf`, whose story so far they outdate. */
export async function listRevisedSummaries(
  db: Db,
  novelId: string,
  asOf: number,
  limit: number,
): Promise<(Documents["summary"] & { chapter: number })[]> {
  const current = db
    .selectFrom("documents")
    .where((document) => document.and({ novelId, kind: "summary" }))
    .where("retracted", "is", null);
  const rows = await current
    .select(["chapter", "body"])
    .where("chapter", "<", asOf)
    .where("added", ">", current.select("added").where("chapter", "=", asOf))
    .orderBy("chapter", "desc")
    .limit(limit)
    .execute();
  return rows.map((row) => ({ ...(row.body as Documents["summary"]), chapter: row.chapter })).reverse();
}
