import { z } from "zod";
import type { Db } from "../../db/connect.js";
import { getNovel, withNovel } from "../../db/novels/novels.js";
import {
  type CardRow,
  insertSource,
  listCards,
  listSources,
  type Source,
  withdrawCard,
  withdrawSource,
} from "../../db/research/research.js";
import { mapPage, type Page, pageBySeq, type PageRequest } from "../../domain/page.js";
import { Refusal } from "../../domain/refusal.js";
import type { SourceRequest } from "../../domain/research/research.js";
import { readNovel } from "../novels/read-novel.js";

export const SourceView = z.object({
  id: z.string(),
  origin: z.enum(["author", "search"]),
  title: z.string(),
  url: z.string().nullable(),
  characters: z.int(),
  read: z.boolean().describe("False until the researcher has made its cards."),
});
export type SourceView = z.infer<typeof SourceView>;

function viewSource(source: Source): z.infer<typeof SourceView> {
  return SourceView.parse({ ...source, characters: source.text.length });
}

export async function addSource(tx: Db, novelId: string, source: SourceRequest): Promise<SourceView> {
  await getNovel(tx, novelId);
  return viewSource(await insertSource(tx, novelId, "author", source));
}

export function pageSources(db: Db, novelId: string, { limit, after }: PageRequest): Promise<Page<SourceView>> {
  return readNovel(db, novelId, async (tx) =>
    mapPage(await pageBySeq(limit, (most) => listSources(tx, novelId, most, { after })), viewSource),
  );
}

export function pageCards(db: Db, novelId: string, { limit, after }: PageRequest): Promise<Page<CardRow>> {
  return readNovel(db, novelId, (tx) => pageBySeq(limit, (most) => listCards(tx, novelId, most, after)));
}

/** A source takes its cards with it. */
export async function withdrawResearch(db: Db, novelId: string, what: "card" | "source", id: string): Promise<void> {
  if (await withNovel(db, novelId, (tx) => (what === "card" ? withdrawCard : withdrawSource)(tx, novelId, id))) return;
  throw new Refusal(
    "not-found",
    `${what}-not-found`,
    `This novel has no such ${what}. GET /novels/${novelId}/${what}s lists them.`,
  );
}
