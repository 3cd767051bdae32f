import { z } from "zod";
import { readTexts } from "../../db/chapters/chapters.js";
import type { Db } from "../../db/connect.js";
import { readFoundation } from "../../db/novels/documents.js";
import { getNovel, type Novel } from "../../db/novels/novels.js";
import { voiceChapter } from "../novels/imported-book.js";
import { editDocument } from "../planning/edit-document.js";
import { anchorOf } from "./layers/book-layers.js";

export const Anchor = z.object({
  source: z.enum(["author", "sample", "chapter", "opening"]).nullable(),
  text: z.string().nullable(),
});

export async function readAnchor(db: Db, novel: Novel): Promise<z.infer<typeof Anchor>> {
  const [text] = (await readTexts(db, novel.id, [voiceChapter(novel)])).values();
  return anchorOf(novel.brief, await readFoundation(db, novel.id), text) ?? { source: null, text: null };
}

export async function replaceAnchor(tx: Db, novelId: string, text: string): Promise<z.infer<typeof Anchor>> {
  await editDocument(tx, novelId, { kind: "anchor", chapter: 0, make: () => ({ text }) });
  return readAnchor(tx, await getNovel(tx, novelId));
}
