import { z } from "zod";
import type { Db } from "../../db/connect.js";
import { getNovel, updateNovel, withNovel } from "../../db/novels/novels.js";
import {
  type CardRow,
  getSource,
  insertSource,
  listCards,
  listSources,
  markUnread,
  type Source,
  withdrawCard,
  withdrawSource,
} from "../../db/research/research.js";
import { mapPage, type Page, pageBySeq, type PageRequest } from "../../domain/page.js";
import { Refusal } from "../../domain/refusal.js";
import { LONGEST_SOURCE, type SourceRequest } from "../../domain/research/research.js";
import { clip, oneLine } from "../../domain/text/strings.js";
import type { Models } from "../../settings/models.js";
import { changeNovel } from "../novels/change-novel.js";
import { assertInLibrary } from "../novels/locks.js";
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

/** A file's name, less its ending, is the source's title. */
export function sourceFromFile(filename: string, text: string): SourceRequest {
  if (text.length > LONGEST_SOURCE)
    throw new Refusal(
      "too-large",
      "source-too-long",
      `The file has ${text.length} characters, and a source may have ${LONGEST_SOURCE}. Nothing was stored. Send it in parts.`,
    );
  return {
    title: clip(filename.replace(/\.\w{1,8}$/, "").trim() || oneLine(text.slice(0, 200).toWellFormed()), 200),
    text,
  };
}

export function readSource(db: Db, novelId: string, id: string): Promise<SourceView & { text: string }> {
  return readNovel(db, novelId, async (tx) => {
    const source = await getSource(tx, novelId, id);
    return { ...viewSource(source), text: source.text };
  });
}

/** Has the researcher read it now, for the first time or again, without going on with the novel. */
export function researchNow(db: Db, novelId: string, id: string, models: Models): Promise<SourceView> {
  return changeNovel(db, novelId, async (tx, novel) => {
    assertInLibrary(novel);
    const source = await getSource(tx, novelId, id);
    if (models.isOff("researcher"))
      throw new Refusal(
        "conflict",
        "researcher-off",
        "The researcher is switched off in longhand.yaml, so nobody can read it.",
      );
    await markUnread(tx, id);
    await updateNovel(tx, novel, { isReading: true });
    return viewSource({ ...source, read: false });
  });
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
