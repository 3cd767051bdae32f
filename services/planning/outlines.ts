import { z } from "zod";
import type { Db } from "../../db/connect.js";
import { readCardIds } from "../../db/novels/cards.js";
import type { Document } from "../../db/novels/documents.js";
import type { Novel } from "../../db/novels/novels.js";
import { mapPage, type Page, type PageRequest } from "../../domain/page.js";
import { ChapterOutline } from "../../domain/planning/outline.js";
import { Refusal } from "../../domain/refusal.js";
import { discardUnwrittenPlan } from "../takes/discard-take.js";
import { assertInBook, editDocument } from "./edit-document.js";
import { pageDocuments, Versioned, viewVersion } from "./read-document.js";

export const OutlineView = Versioned.extend({ chapter: z.int(), ...ChapterOutline.shape }).meta({ id: "Outline" });
export type OutlineView = z.infer<typeof OutlineView>;

export function viewOutline(document: Document<"outline">): z.infer<typeof OutlineView> {
  return { ...viewVersion(document), chapter: document.chapter, ...document.body };
}

export async function pageOutlines(db: Db, novelId: string, page: PageRequest): Promise<Page<OutlineView>> {
  return mapPage(await pageDocuments(db, novelId, "outline", page), viewOutline);
}

export const CardId = z
  .string()
  .max(40)
  .optional()
  .describe("The card that you mean, from the board. If another has its place by now, that is a 409.");

export async function assertCardAt(tx: Db, novel: Novel, chapter: number, cardId: string | undefined): Promise<void> {
  if (cardId === undefined || (await readCardIds(tx, novel.id, novel.chaptersDone + 1)).get(chapter) === cardId) return;
  throw new Refusal("conflict", "chapter-moved", `That card is no longer at chapter ${chapter}. Read the board again.`);
}

export async function editOutlines(
  tx: Db,
  novelId: string,
  edits: (ChapterOutline & { chapter: number; baseVersion?: number; cardId?: string })[],
): Promise<OutlineView[]> {
  const saved = [];
  for (const { chapter, baseVersion, cardId, ...outline } of edits) {
    const make = async (current: unknown, novel: Novel): Promise<ChapterOutline> => {
      await assertCardAt(tx, novel, chapter, cardId);
      if (!current) assertInBook(novel, chapter);
      await discardUnwrittenPlan(tx, novel, chapter);
      return outline;
    };
    saved.push(viewOutline(await editDocument(tx, novelId, { kind: "outline", chapter, baseVersion, make })));
  }
  return saved;
}
