import { z } from "zod";
import type { Db } from "../../db/connect.js";
import {
  type Document,
  type DocumentKey,
  type DocumentKind,
  findDocument,
  listDocuments,
  listDocumentVersions,
} from "../../db/novels/documents.js";
import { listPendingTakes, listWork, type Take, workAt } from "../../db/runs/takes.js";
import { Maker } from "../../domain/calls/agents.js";
import { MAX_CHAPTERS } from "../../domain/chapter-number.js";
import { type Page, type PageRequest, readPage } from "../../domain/page.js";
import { Refusal } from "../../domain/refusal.js";
import { readNovel } from "../novels/read-novel.js";

export const Versioned = z.object({ version: z.int(), maker: Maker, createdAt: z.string() });

export function viewVersion({
  version,
  maker,
  createdAt,
}: Pick<Document, "version" | "maker" | "createdAt">): z.infer<typeof Versioned> {
  return { version, maker, createdAt: createdAt.toISOString() };
}

export function noDocument({ kind, chapter }: DocumentKey<DocumentKind>, version?: number): Refusal {
  const what = `${version ? `version ${version} of the ` : ""}${kind.replace("-", " ")}${chapter ? ` at chapter ${chapter}` : ""}`;
  return new Refusal(
    "not-found",
    `${version ? "version" : kind.split("-").at(-1)}-not-found`,
    `This novel has no ${what}.`,
  );
}

export async function getVersion<Kind extends DocumentKind>(
  db: Db,
  novelId: string,
  key: DocumentKey<Kind>,
  version: number,
): Promise<Document<Kind>> {
  const [found] = await listDocumentVersions(db, novelId, key, 1, version - 1);
  if (!found) throw noDocument(key, version);
  return found;
}

export async function openTakeOf(db: Db, novelId: string, chapter: number): Promise<Take | undefined> {
  const pending = await listPendingTakes(db, novelId);
  return pending.find((take) => take.kind === "chapter" && take.chapter === chapter && take.status === "open");
}

/** A chapter's plan. One that the planner has just made gets a version of its own only when its chapter commits. */
export async function findPlan(
  db: Db,
  novelId: string,
  chapter: number,
): Promise<Pick<Document<"plan">, "chapter" | "version" | "maker" | "body" | "createdAt"> | undefined> {
  const kept = await findDocument(db, novelId, { kind: "plan", chapter });
  const take = kept?.maker === "author" ? undefined : await openTakeOf(db, novelId, chapter);
  const fresh = take && workAt(await listWork(db, take.id)).plan;
  return fresh ? { chapter, version: kept?.version ?? 0, maker: "planner", body: fresh, createdAt: new Date() } : kept;
}

/** The current versions of a kind that each chapter has, in the order of the book. */
export function pageDocuments<Kind extends DocumentKind>(
  db: Db,
  novelId: string,
  kind: Kind,
  { limit, after = 0 }: PageRequest,
): Promise<Page<Document<Kind>>> {
  const span = { from: Math.min(after, MAX_CHAPTERS) + 1, to: MAX_CHAPTERS };
  return readNovel(db, novelId, (tx) =>
    readPage(
      limit,
      (first) => listDocuments(tx, novelId, kind, { ...span, first }),
      ({ chapter }) => chapter,
    ),
  );
}

export function pageDocumentVersions<Kind extends DocumentKind>(
  db: Db,
  novelId: string,
  key: DocumentKey<Kind>,
  { limit, after }: PageRequest,
): Promise<Page<Document<Kind>>> {
  return readNovel(db, novelId, (tx) =>
    readPage(
      limit,
      (most) => listDocumentVersions(tx, novelId, key, most, after),
      ({ version }) => version,
    ),
  );
}
