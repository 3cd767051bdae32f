import type { ChapterVersion } from "../../db/chapters/chapters.js";
import { listDraftOffers } from "../../db/chapters/drafts.js";
import type { Db } from "../../db/connect.js";
import type { Novel } from "../../db/novels/novels.js";
import { listAssists } from "../../db/runs/assists.js";
import { type Offer, offersDrawnOn } from "../../domain/chapters/authorship.js";

/** How many of a chapter's latest assists a version may draw on. */
const MOST_ASSISTS = 300;

/**
 * What models gave to a text that was typed on `current`. They are found in the text,
 * so it is all one whether an option was taken whole, mixed or typed out.
 */
export async function offersIn(
  tx: Db,
  novel: Novel,
  { number, text }: Pick<ChapterVersion, "number" | "text">,
  current: ChapterVersion | undefined,
): Promise<Offer[]> {
  const assists = await listAssists(tx, novel.id, number, "prose", MOST_ASSISTS);
  // An inserted chapter has pushed on by one what was offered for its place.
  if (!current) assists.push(...(await listAssists(tx, novel.id, number + 1, "prose", MOST_ASSISTS)));
  const offers = [
    ...(await listDraftOffers(tx, novel.id, current?.serial ?? null)),
    ...assists.toReversed().flatMap(({ input }) => input.offers ?? []),
  ];
  const once = new Map(offers.map((offer) => [`${offer.before}\0${offer.after}`, offer]));
  return offersDrawnOn([...once.values()], text, current?.text ?? "", novel.brief.language);
}
