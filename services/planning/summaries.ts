import { z } from "zod";
import type { Db } from "../../db/connect.js";
import { type Document, type DocumentKey, findDocument } from "../../db/novels/documents.js";
import type { Novel } from "../../db/novels/novels.js";
import { assertBounded, type Summary, type SummaryLevel } from "../../domain/chapters/summaries.js";
import { mapPage, type Page, type PageRequest } from "../../domain/page.js";
import { type DiffPart, diffSentences } from "../../domain/text/diff.js";
import { readNovel } from "../novels/read-novel.js";
import { editDocument } from "./edit-document.js";
import {
  getVersion,
  noDocument,
  pageDocuments,
  pageDocumentVersions,
  Versioned,
  viewVersion,
} from "./read-document.js";

export type SummaryKind = `${SummaryLevel}-summary`;

export const SummaryView = Versioned.extend({
  from: z.int().describe("It covers the chapters from this one to `chapter`."),
  chapter: z.int(),
  text: z.string(),
}).meta({ id: "Summary" });

export type SummaryView = z.infer<typeof SummaryView>;

function view(document: Document<SummaryKind>): z.infer<typeof SummaryView> {
  return { ...viewVersion(document), chapter: document.chapter, ...document.body };
}

async function getSummary(db: Db, novelId: string, key: DocumentKey<SummaryKind>): Promise<Document<SummaryKind>> {
  const found = await findDocument(db, novelId, key);
  if (!found) throw noDocument(key);
  return found;
}

type SummaryKey = DocumentKey<SummaryKind>;

export async function pageSummaries(
  db: Db,
  novelId: string,
  level: SummaryLevel,
  page: PageRequest,
): Promise<Page<SummaryView>> {
  return mapPage(await pageDocuments(db, novelId, `${level}-summary`, page), view);
}

export function readSummary(db: Db, novelId: string, key: SummaryKey): Promise<SummaryView> {
  return readNovel(db, novelId, async (tx) => view(await getSummary(tx, novelId, key)));
}

export async function editSummary(
  db: Db,
  novelId: string,
  key: SummaryKey,
  { text, baseVersion }: { text: string; baseVersion?: number },
): Promise<SummaryView> {
  const make = (current: Summary | undefined, novel: Novel): Summary => {
    if (!current) throw noDocument(key);
    assertBounded(novel.brief.language, text);
    return { ...current, text };
  };
  return view(await editDocument(db, novelId, { ...key, baseVersion, make }));
}

export async function pageSummaryVersions(
  db: Db,
  novelId: string,
  key: SummaryKey,
  page: PageRequest,
): Promise<Page<SummaryView>> {
  await readSummary(db, novelId, key);
  return mapPage(await pageDocumentVersions(db, novelId, key, page), view);
}

export function diffSummary(
  db: Db,
  novelId: string,
  key: SummaryKey,
  versions: { from?: number; to?: number },
): Promise<{ from: number; to: number; parts: DiffPart[] }> {
  return readNovel(db, novelId, async (tx) => {
    const { to = (await getSummary(tx, novelId, key)).version, from = Math.max(1, to - 1) } = versions;
    const [before, after] = [await getVersion(tx, novelId, key, from), await getVersion(tx, novelId, key, to)];
    return { from, to, parts: diffSentences(before.body.text, after.body.text) };
  });
}

export async function rollBackSummary(tx: Db, novelId: string, key: SummaryKey, version: number): Promise<SummaryView> {
  return view(
    await editDocument(tx, novelId, { ...key, make: async () => (await getVersion(tx, novelId, key, version)).body }),
  );
}
