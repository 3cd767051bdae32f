import { z } from "zod";
import type { Db } from "../../db/connect.js";
import { type Document, findDocument, listDocumentVersions, readFoundation } from "../../db/novels/documents.js";
import { type Page, type PageRequest, readPage } from "../../domain/page.js";
import { ArcReview, standingArcs, volumeIndexAt } from "../../domain/planning/arc.js";
import type { Plot } from "../../domain/planning/plot.js";
import { withLaterRenames } from "../bible/later-renames.js";
import { readNovel } from "../novels/read-novel.js";

const KEY = { kind: "current-arc", chapter: 0 } as const;
const ALL = 2 ** 30;

export const ArcView = z
  .object({
    from: z.int(),
    to: z.int(),
    review: ArcReview.omit({ volume: true, chapters: true }).nullable().describe("Of what was written before it."),
    volume: z
      .object({
        number: z.int().describe("Its place in the plot's volumes, from 1."),
        summary: z.string(),
        isSuggestion: z.boolean().describe("The author had edited the plot, so this is not in it."),
      })
      .nullable()
      .describe("The volume, if the review revised it."),
  })
  .meta({ id: "Arc" });
export type ArcView = z.infer<typeof ArcView>;

function viewArc({ from, to, review, isSuggestion }: Document<"current-arc">["body"], plot?: Plot): ArcView {
  const index = plot ? volumeIndexAt(plot, from) : -1;
  const volume = review?.volume && {
    number: index < 0 ? (plot?.volumes.length ?? 1) : index + 1,
    summary: review.volume,
    isSuggestion: Boolean(isSuggestion) && plot?.volumes[index]?.summary !== review.volume,
  };
  return { from, to, review: review ?? null, volume: volume || null };
}

/** Newest first. */
export function pageArcs(db: Db, novelId: string, { limit, after = ALL }: PageRequest): Promise<Page<ArcView>> {
  return readNovel(db, novelId, async (tx) => {
    const { plot } = await readFoundation(tx, novelId);
    const arcs = standingArcs(await listDocumentVersions(tx, novelId, KEY, ALL)).reverse();
    const earlier = arcs.filter(({ body }) => body.from < after);
    const page = await readPage(
      limit,
      (most) => Promise.resolve(earlier.slice(0, most)),
      ({ body }) => body.from,
    );
    const items = [];
    for (const arc of page.items) items.push(viewArc(await withLaterRenames(tx, novelId, arc), plot));
    return { ...page, items };
  });
}

/** The arc in hand, if it has a review and began within these chapters. */
export async function findArcBegun(db: Db, novelId: string, from: number, to: number): Promise<ArcView | undefined> {
  const arc = (await findDocument(db, novelId, KEY))?.body;
  if (!arc?.review || arc.from < from || arc.from > to) return undefined;
  return viewArc(arc, (await readFoundation(db, novelId)).plot);
}
