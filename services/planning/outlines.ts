import { z } from "zod";
import type { Db } from "../../db/connect.js";
import type { Document } from "../../db/novels/documents.js";
import type { Novel } from "../../db/novels/novels.js";
import { mapPage, type Page, type PageRequest } from "../../domain/page.js";
import { ChapterOutline } from "../../domain/planning/outline.js";
import { assertInBook, editDocument } from "./edit-document.js";
import { pageDocuments, Versioned, viewVersion } from "./read-document.js";

export const OutlineView = Versioned.extend({ chapter: z.int(), ...ChapterOutline.shape }).meta({ id: "Outline" });
export type OutlineView = z.infer<typeof OutlineView>;

function viewOutline(document: Document<"outline">): z.infer<typeof OutlineView> {
  return { ...viewVersion(document), chapter: document.chapter, ...document.body };
}

export async function pageOutlines(db: Db, novelId: string, page: PageRequest): Promise<Page<OutlineView>> {
  return mapPage(await pageDocuments(db, novelId, "outline", page), viewOutline);
}

export async function editOutlines(
  tx: Db,
  novelId: string,
  edits: (ChapterOutline & { chapter: number; baseVersion?: number })[],
): Promise<OutlineView[]> {
  const saved = [];
  for (const { chapter, baseVersion, ...outline } of edits) {
    const make = (_current: unknown, novel: Novel): ChapterOutline => (assertInBook(novel, chapter), outline);
    saved.push(viewOutline(await editDocument(tx, novelId, { kind: "outline", chapter, baseVersion, make })));
  }
  return saved;
}
